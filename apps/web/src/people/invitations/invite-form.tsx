import { NewInvitation, Role } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { queries } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { FormActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../../ui/form.tsx";
import { Input, Select } from "../../ui/input.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { ROLES, rolesGivenBy } from "../roles.ts";
import { ShownOnce } from "../shown-once.tsx";
import { useDateFormat } from "../use-date-format.ts";

export function InviteForm({ onClose }: { onClose(): void }) {
  const me = useMe();
  const queryClient = useQueryClient();
  const formatDate = useDateFormat();
  const [role, setRole] = useState<Role>("member");
  const [errors, setErrors] = useState<FieldErrors>({});
  const invite = useMutation(
    queries.invitations.create.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries({ queryKey: queries.invitations.key() }),
    }),
  );

  function submit({ email }: Record<string, unknown>) {
    const { data, error } = NewInvitation.safeParse({ email: String(email).trim() || undefined, role });
    setErrors(fieldErrors(error));
    if (data) invite.mutate(data);
  }

  if (invite.data) {
    const { url, email, delivery, expiresAt } = invite.data;
    return (
      <>
        {delivery === "sent" && <Notice tone="success">Emailed to {email}.</Notice>}
        {delivery === "failed" && (
          <Notice tone="warning">
            The email could not be sent. Send this link to {email} yourself, and tell the operator.
          </Notice>
        )}
        {delivery === "none" && email && (
          <Notice>This server sends no email, so send this link to {email} yourself.</Notice>
        )}
        <ShownOnce
          label="Invitation link"
          secret={url}
          hint={`It works once, until ${formatDate(expiresAt)}. Copy it now: it is not shown again.`}
          onDone={onClose}
        />
      </>
    );
  }
  return (
    <Form onSubmit={submit}>
      <Field
        label="Email"
        error={errors.email}
        hint="Only this address can accept. Leave it empty for a link that any one person can use."
      >
        <Input name="email" type="email" autoComplete="off" />
      </Field>
      <Field label="Role" hint={ROLES[role].can}>
        <Select value={role} onChange={({ target }) => setRole(Role.parse(target.value))}>
          {rolesGivenBy(me.role).map((option) => (
            <option key={option} value={option}>
              {ROLES[option].label}
            </option>
          ))}
        </Select>
      </Field>
      {invite.error && <ErrorNotice error={invite.error} />}
      <FormActions onCancel={onClose} loading={invite.isPending}>
        Create invitation
      </FormActions>
    </Form>
  );
}
