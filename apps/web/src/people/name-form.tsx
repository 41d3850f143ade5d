import { Named } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

type NameFormProps = {
  name?: string;
  submitLabel: string;
  onSave(name: string): Promise<unknown>;
  onCancel(): void;
};

/** The body of a dialog that asks only for a name. */
export function NameForm({ name, submitLabel, onSave, onCancel }: NameFormProps) {
  const [errors, setErrors] = useState<FieldErrors>({});
  const save = useMutation({ mutationFn: (typed: string) => onSave(typed) });
  function submit(values: Record<string, unknown>) {
    const { data, error } = Named.safeParse(values);
    setErrors(fieldErrors(error));
    if (data) save.mutate(data.name);
  }
  return (
    <Form onSubmit={submit}>
      <Field label="Name" error={errors.name}>
        <Input name="name" autoComplete="off" defaultValue={name} />
      </Field>
      {save.error && <ErrorNotice error={save.error} />}
      <FormActions onCancel={onCancel} loading={save.isPending || save.isSuccess}>
        {submitLabel}
      </FormActions>
    </Form>
  );
}
