import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Input, Select, Textarea } from "../../ui/input.tsx";
import { Switch } from "../../ui/switch.tsx";
import {
  type Entered,
  enter,
  type FieldErrors,
  itemsOf,
  keyOf,
  type Path,
  partOf,
  partsOf,
  textOf,
} from "./entered.ts";
import { wordsOf } from "./input-values.tsx";
import type { InputField } from "./schema-fields.ts";

type ControlProps = {
  field: InputField;
  entered: Entered;
  onChange(entered: Entered): void;
  path: Path;
  errors: FieldErrors;
};

export function InputControl(props: ControlProps) {
  const { field, entered, onChange, path, errors } = props;
  const error = errors.get(keyOf(path));
  const isOptional = (!field.required || field.nullable) && field.kind !== "switch";
  const label = (
    <>
      <bdi className="wrap-anywhere">{field.label}</bdi>
      {isOptional && <span className="font-normal text-muted-foreground"> (optional)</span>}
    </>
  );

  if (field.kind === "group") {
    return (
      <Group label={path.length > 0 && label} hint={field.description} error={error}>
        {field.parts.map(([key, part]) => (
          <InputControl
            key={key}
            field={part}
            entered={partOf(entered, key, part)}
            onChange={(changed) => onChange({ ...partsOf(entered), [key]: changed })}
            path={[...path, key]}
            errors={errors}
          />
        ))}
      </Group>
    );
  }
  if (field.kind === "list") {
    const items = itemsOf(entered);
    return (
      <Group label={label} hint={field.description} error={error}>
        {items.map((item, at) => (
          <div key={at} className="relative">
            <InputControl
              field={{ ...field.item, label: `${field.label} ${at + 1}` }}
              entered={item}
              onChange={(changed) => onChange(items.with(at, changed))}
              path={[...path, at]}
              errors={errors}
            />
            <IconButton
              size="sm"
              label={`Remove ${field.label} ${at + 1}`}
              className={
                field.item.kind === "switch" ? "absolute -top-1 right-10" : "absolute -top-1 right-0"
              }
              onClick={() => onChange(items.toSpliced(at, 1))}
            >
              <X />
            </IconButton>
          </div>
        ))}
        <Button
          size="sm"
          className="w-fit"
          aria-label={`Add to ${field.label}`}
          onClick={() => onChange([...items, enter(field.item)])}
        >
          <Plus /> Add
        </Button>
      </Group>
    );
  }
  return (
    <Field label={label} hint={field.description} error={error} inline={field.kind === "switch"}>
      <Value field={field} text={textOf(entered)} onChange={onChange} />
    </Field>
  );
}

type GroupProps = {
  label: ReactNode;
  hint: string | undefined;
  error: string | undefined;
  children: ReactNode;
};

function Group({ label, hint, error, children }: GroupProps) {
  return (
    <fieldset className="min-w-0">
      {label && <legend className="mb-1.5 font-medium">{label}</legend>}
      <div className={label ? "flex flex-col gap-3 border-l pl-3" : "flex flex-col gap-3"}>
        {hint && <p className="text-muted-foreground text-xs wrap-anywhere">{hint}</p>}
        {children}
        {error && (
          <p role="alert" tabIndex={-1} data-invalid className="text-danger text-xs wrap-anywhere">
            {error}
          </p>
        )}
      </div>
    </fieldset>
  );
}

function Value({ field, text, onChange }: { field: InputField; text: string; onChange(text: string): void }) {
  const typed = {
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  switch (field.kind) {
    case "switch":
      return <Switch checked={text === "true"} onCheckedChange={(on) => onChange(String(on))} />;
    case "choice":
      return (
        <Select {...typed}>
          <option value="">{field.required && !field.nullable ? "Choose…" : "Not set"}</option>
          {field.options.map((option) => (
            <option key={JSON.stringify(option)} value={JSON.stringify(option)}>
              {wordsOf(option)}
            </option>
          ))}
        </Select>
      );
    case "number":
      return <Input {...typed} autoComplete="off" className="tabular-nums" />;
    case "date":
      return <Input {...typed} type="date" max="9999-12-31" />;
    case "date-time":
      return <Input {...typed} type="datetime-local" max="9999-12-31T23:59" />;
    case "text":
      // Also for short text, since a single-line field would drop the line breaks of what is pasted.
      return (
        <Textarea {...typed} dir="auto" rows={1} className={field.long ? "max-h-64 min-h-20" : "max-h-64"} />
      );
    default:
      return (
        <Textarea
          {...typed}
          spellCheck={false}
          placeholder="JSON"
          className="max-h-64 min-h-16 font-mono text-xs"
        />
      );
  }
}
