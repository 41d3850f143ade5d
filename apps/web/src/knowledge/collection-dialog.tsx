import { type Collection, EVERYONE, NewCollection } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../api/client.ts";
import { AudienceField } from "../library/audience-field.tsx";
import { Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input, Textarea } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { useRefreshKnowledge } from "./refresh.ts";

type Props = { collection?: Collection; onSaved?(collection: Collection): void; onClose(): void };

export function CollectionDialog({ collection, onSaved, onClose }: Props) {
  const refresh = useRefreshKnowledge();
  const [audience, setAudience] = useState(collection?.audience ?? EVERYONE);
  const [errors, setErrors] = useState<FieldErrors>({});
  const save = useMutation({
    mutationFn: (fields: NewCollection) =>
      collection ? api.knowledge.update({ id: collection.id, ...fields }) : api.knowledge.create(fields),
    async onSuccess(saved) {
      await refresh();
      onClose();
      onSaved?.(saved);
    },
  });
  function submit(values: Record<string, unknown>) {
    const parsed = NewCollection.safeParse({ ...values, audience });
    setErrors(fieldErrors(parsed.error));
    if (parsed.success) save.mutate(parsed.data);
  }
  return (
    <Dialog open onOpenChange={onClose} title={collection ? `Edit ${collection.name}` : "New collection"}>
      <Form onSubmit={submit}>
        <Field label="Name" error={errors.name}>
          <Input name="name" defaultValue={collection?.name} />
        </Field>
        <Field
          label="Description"
          hint="Agents read it to decide when to search. Name the documents' language."
          error={errors.description}
        >
          <Textarea name="description" className="min-h-16" defaultValue={collection?.description} />
        </Field>
        <AudienceField value={audience} onChange={setAudience} />
        {audience.restricted && (
          <p className="text-muted-foreground text-xs">
            An agent that has it still quotes it to anyone who may use that agent.
          </p>
        )}
        {save.error && <ErrorNotice error={save.error} />}
        <FormActions onCancel={onClose} loading={save.isPending}>
          {collection ? "Save" : "Create collection"}
        </FormActions>
      </Form>
    </Dialog>
  );
}
