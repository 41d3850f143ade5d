import type { TemplateValues } from "@retinue/contracts";
import { Field } from "../ui/field.tsx";
import { Textarea } from "../ui/input.tsx";

type VariableFieldsProps = {
  variables: string[];
  values: TemplateValues;
  onChange(values: TemplateValues): void;
  /** Marks those that are still blank. */
  checked: boolean;
};

export function VariableFields({ variables, values, onChange, checked }: VariableFieldsProps) {
  return variables.map((name) => {
    const value = (Object.hasOwn(values, name) && values[name]) || "";
    return (
      <Field
        key={name}
        label={<bdi className="wrap-anywhere">{name}</bdi>}
        error={checked && !value.trim() ? "Fill this in." : undefined}
      >
        <Textarea
          dir="auto"
          rows={1}
          className="max-h-28 resize-none"
          value={value}
          onChange={({ target }) => onChange({ ...values, [name]: target.value })}
        />
      </Field>
    );
  });
}
