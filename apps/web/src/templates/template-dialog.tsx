import { NewTemplate, ONLY_AUTHOR, type PromptTemplate, variablesIn } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { AudienceField } from "../library/audience-field.tsx";
import { Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input, Textarea } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

type TemplateDialogProps = {
  /** One to edit, or the text that a new one starts with. */
  from: PromptTemplate | string;
  onClose(): void;
  onSaved?(template: PromptTemplate): void;
};

export function TemplateDialog({ from, onClose, onSaved }: TemplateDialogProps) {
  const queryClient = useQueryClient();
  const stored = typeof from === "string" ? null : from;
  const [text, setText] = useState(typeof from === "string" ? from : from.text);
  const [audience, setAudience] = useState(stored?.audience ?? ONLY_AUTHOR);
  const [errors, setErrors] = useState<FieldErrors>({});
  const variables = variablesIn(text);
  const save = useMutation({
    mutationFn: (template: NewTemplate) =>
      stored
        ? api.templates.update({ id: stored.id, updatedAt: stored.updatedAt, ...template })
        : api.templates.create(template),
    // After a conflict, opening it again has to show what the other editor wrote.
    onError: () => queryClient.invalidateQueries({ queryKey: queries.templates.key() }),
    async onSuccess(saved) {
      await queryClient.invalidateQueries({ queryKey: queries.templates.key() });
      onSaved?.(saved);
      onClose();
    },
  });
  return (
    <Dialog open onOpenChange={onClose} size="md" title={stored ? "Edit template" : "New template"}>
      <Form
        onSubmit={(values) => {
          const { data, error } = NewTemplate.safeParse({ ...values, text, audience });
          setErrors(fieldErrors(error));
          if (data) save.mutate(data);
        }}
      >
        <Field label="Name" error={errors.name}>
          <Input name="name" dir="auto" autoComplete="off" defaultValue={stored?.name} />
        </Field>
        <Field label="Description" hint="Optional. It shows beside the name." error={errors.description}>
          <Input name="description" dir="auto" autoComplete="off" defaultValue={stored?.description} />
        </Field>
        <Field
          label="Text"
          error={errors.text}
          hint={
            variables.length > 0
              ? `Variables: ${variables.join(", ")}`
              : "Write {{customer}} for a part that is filled in each time."
          }
        >
          <Textarea
            dir="auto"
            className="max-h-[40dvh] min-h-28"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </Field>
        <AudienceField value={audience} onChange={setAudience} />
        {save.error && <ErrorNotice error={save.error} />}
        <FormActions onCancel={onClose} loading={save.isPending}>
          Save template
        </FormActions>
      </Form>
    </Dialog>
  );
}
