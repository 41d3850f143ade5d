import { JsonObject } from "@retinue/contracts";
import { type InputField, labelOf } from "./schema-fields.ts";

/** Deeper than this, indenting would leave no room. */
const NESTED_LEVELS = 4;

export function wordsOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (value === null) return "None";
  return typeof value === "string" ? value : JSON.stringify(value);
}

type ValuesProps = { value: unknown; field?: InputField | undefined; level?: number };

/** A sent input as labelled values. With its form, they have the form's labels and order. */
export function InputValues({ value, field, level = 0 }: ValuesProps) {
  const object = JsonObject.safeParse(value).data;
  if (level > NESTED_LEVELS || !(object || Array.isArray(value))) {
    return <bdi className="whitespace-pre-wrap wrap-anywhere">{wordsOf(value)}</bdi>;
  }
  if (Object.keys(value ?? {}).length === 0) return <span className="text-muted-foreground">Empty</span>;
  if (Array.isArray(value)) {
    const item = field?.kind === "list" ? field.item : undefined;
    return (
      <ol className="flex list-decimal flex-col gap-1 pl-5 marker:text-muted-foreground">
        {value.map((each, at) => (
          <li key={at}>
            <InputValues value={each} field={item} level={level + 1} />
          </li>
        ))}
      </ol>
    );
  }
  const values = new Map(Object.entries(object ?? {}));
  const parts = new Map(field?.kind === "group" ? field.parts : []);
  const keys = [...new Set([...parts.keys(), ...values.keys()])].filter((key) => values.has(key));
  return (
    <dl className="flex flex-col gap-1">
      {keys.map((key) => (
        <div key={key} className="flex flex-wrap gap-x-3">
          <dt className="min-w-20 text-muted-foreground wrap-anywhere">
            {parts.get(key)?.label ?? labelOf(key)}
          </dt>
          <dd className="min-w-0">
            <InputValues value={values.get(key)} field={parts.get(key)} level={level + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
