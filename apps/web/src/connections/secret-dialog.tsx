import { type Connection, ConnectionName, HeaderSecret } from "@retinue/contracts";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { z } from "zod";
import { api, queries } from "../api/client.ts";
import { Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import type { ConnectRequest } from "./use-connect.tsx";

const Values = z.object({ secret: HeaderSecret, name: ConnectionName.optional() });

type SecretDialogProps = ConnectRequest & { onClose(): void; onConnected(connection: Connection): void };

export function SecretDialog({
  integration,
  connectionId,
  conversationId,
  onClose,
  onConnected,
}: SecretDialogProps) {
  const [errors, setErrors] = useState<FieldErrors>({});
  const current = useQuery(
    queries.integrations.get.queryOptions({ input: { id: integration.id }, refetchOnWindowFocus: false }),
  );
  const address = current.data?.address;
  const save = useMutation({
    mutationFn: ({ secret, name }: z.infer<typeof Values>) =>
      connectionId
        ? api.connections.replaceSecret({ id: connectionId, secret, address })
        : api.connections.create({ integrationId: integration.id, conversationId, secret, name, address }),
    onSuccess: onConnected,
    onError: () => current.refetch(),
  });
  const error = save.error ?? current.error;

  function submit({ secret, name }: Record<string, unknown>) {
    const parsed = Values.safeParse({ secret, name: name || undefined });
    setErrors(fieldErrors(parsed.error));
    if (parsed.success) save.mutate(parsed.data);
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`${connectionId ? "Reconnect" : "Connect"} to ${integration.name}`}
      description={`Your secret is stored encrypted, and is sent only to ${address ?? "its address"}.`}
    >
      {/* React passes a portal's events up to whatever form the button stands in. */}
      <div onSubmit={(event) => event.stopPropagation()}>
        <Form onSubmit={submit}>
          <Field label="Key or token" error={errors.secret}>
            <Input name="secret" type="password" autoComplete="off" />
          </Field>
          {!connectionId && (
            <Field label="Name" hint="Optional. It tells your accounts apart." error={errors.name}>
              <Input name="name" autoComplete="off" />
            </Field>
          )}
          {error && <ErrorNotice error={error} />}
          <FormActions onCancel={onClose} disabled={address === undefined} loading={save.isPending}>
            Connect
          </FormActions>
        </Form>
      </div>
    </Dialog>
  );
}
