import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { type NamedSchemas, type SchemaField, shapeOf } from "./schema.ts";

/** Text in which backticks mark code. */
export function Prose({ text }: { text: string }) {
  return [...text.matchAll(/`([^`]+)`|[^`]+/g)].map(({ 0: whole, 1: code, index }) =>
    code ? (
      <code key={index} className="rounded-sm bg-hover px-1 text-xs">
        {code}
      </code>
    ) : (
      whole
    ),
  );
}

type FieldsProps = { fields: SchemaField[]; named: NamedSchemas; className?: string };

export function Fields({ fields, named, className }: FieldsProps) {
  return (
    <ul className={clsx("divide-y", className)}>
      {fields.map((field) => (
        <FieldRow key={field.name} field={field} named={named} />
      ))}
    </ul>
  );
}

function FieldRow({ field, named }: { field: SchemaField; named: NamedSchemas }) {
  const [open, setOpen] = useState(false);
  const { type, notes, fields } = shapeOf(field.schema, named);
  const line = (
    <span className="flex min-w-0 flex-wrap items-baseline gap-x-2 text-xs">
      <span className={clsx("font-medium", !field.isOption && "font-mono")}>{field.name}</span>{" "}
      <span className="text-muted-foreground">{type}</span>{" "}
      {field.required && <span className="text-warning">required</span>}
    </span>
  );
  return (
    <li className="py-1.5 pl-5 wrap-anywhere">
      {fields.length > 0 ? (
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="relative flex w-full rounded-sm text-left hover:text-link"
        >
          <ChevronRight className={clsx("absolute top-0.5 -left-4.5 size-3.5", open && "rotate-90")} />
          {line}
        </button>
      ) : (
        line
      )}
      {notes.length > 0 && (
        <p className="text-muted-foreground text-xs">
          <Prose text={notes.join(" · ")} />
        </p>
      )}
      {open && <Fields fields={fields} named={named} className="mt-1 -ml-3 border-l" />}
    </li>
  );
}
