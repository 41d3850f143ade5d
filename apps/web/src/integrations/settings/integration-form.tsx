"use client";

import { EVERYONE, type Integration, type IntegrationKind, NewIntegration } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useId, useState } from "react";
import { AudienceField } from "../../library/audience-field.tsx";
import { Button } from "../../ui/button.tsx";
import { DialogActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../../ui/form.tsx";
import { Input, Textarea } from "../../ui/input.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { useRows } from "../use-rows.ts";
import { AuthFields, authOf, typedAuth } from "./auth-fields.tsx";
import { type Variable, VariableRows } from "./variable-rows.tsx";

const ADDRESSES: Record<IntegrationKind, { label: string; example: string; hint?: string }> = {
  mcp: { label: "Server address", example: "https://mcp.example.com/mcp" },
  http: {
    label: "Base address",
    example: "https://api.example.com/v1",
    hint: "Each action's path is added to it.",
  },
  stdio: {
    label: "Program",
    example: "npx",
    hint: "It runs outside any sandbox, with the rights of Retinue itself, and must be installed on every machine.",
  },
};

export type IntegrationStart = Pick<Integration, "kind"> & Partial<Integration>;

type IntegrationFormProps = {
  /** With an `id`, the form changes that integration. */
  start: IntegrationStart;
  /** Addresses to offer. */
  servers?: string[];
  submitLabel: string;
  cancelLabel: string;
  onCancel(): void;
  onSave(fields: NewIntegration): Promise<unknown>;
};

export function IntegrationForm({ start, servers = [], ...props }: IntegrationFormProps) {
  const { kind } = start;
  const serversId = useId();
  const [name, setName] = useState(start.name ?? "");
  const [description, setDescription] = useState(start.description ?? "");
  const [address, setAddress] = useState(start.address ?? "");
  const [audience, setAudience] = useState(start.audience ?? EVERYONE);
  const [signIn, setSignIn] = useState(
    typedAuth(start.auth ?? (kind === "mcp" ? undefined : { type: "none" })),
  );
  const [argumentLines, setArgumentLines] = useState(start.command?.arguments.join("\n") ?? "");
  const variables = useRows<Variable>(
    start.command?.environmentNames.map((stored) => ({ name: stored, secret: null })) ?? [],
  );
  const [errors, setErrors] = useState<FieldErrors>({});
  const save = useMutation({ mutationFn: (fields: NewIntegration) => props.onSave(fields) });

  const auth = authOf(signIn);
  const signsOut =
    start.id !== undefined &&
    start.auth?.type !== "none" &&
    (address.trim() !== start.address || JSON.stringify(auth) !== JSON.stringify(start.auth));

  function submit() {
    const named = variables.values.filter((variable) => variable.name.trim() || variable.secret);
    const command = {
      arguments: argumentLines.split("\n").flatMap((line) => line.trim() || []),
      environment: Object.fromEntries(named.map((variable) => [variable.name.trim(), variable.secret])),
    };
    const clientSecret = (signIn.way === "oauth" && signIn.clientSecret.trim()) || undefined;
    const { data, error } = NewIntegration.safeParse({
      ...{ kind, name, description, address, audience },
      ...(kind === "stdio" ? command : { auth, clientSecret }),
    });
    setErrors(fieldErrors(error));
    if (data) save.mutate(data);
  }

  const errorIn = (prefix: string) => Object.entries(errors).find(([path]) => path.startsWith(prefix))?.[1];
  return (
    <Form onSubmit={submit}>
      <Field label="Name" error={errors.name}>
        <Input autoFocus maxLength={80} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Field label={ADDRESSES[kind].label} hint={ADDRESSES[kind].hint} error={errors.address}>
        <Input
          inputMode={kind === "stdio" ? "text" : "url"}
          autoComplete="off"
          spellCheck={false}
          list={servers.length > 1 ? serversId : undefined}
          placeholder={ADDRESSES[kind].example}
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <datalist id={serversId}>
          {[...new Set(servers)].map((server) => (
            <option key={server} value={server} />
          ))}
        </datalist>
      </Field>
      {kind === "stdio" ? (
        <>
          <Field label="Arguments" hint="One on each line, without quotes." error={errorIn("arguments")}>
            <Textarea
              spellCheck={false}
              className="max-h-48 min-h-14 font-mono text-xs"
              value={argumentLines}
              onChange={({ target }) => setArgumentLines(target.value)}
            />
          </Field>
          <VariableRows
            list={variables}
            error={errorIn("environment") && "A variable's name has only letters, digits and underscores."}
          />
        </>
      ) : (
        <AuthFields kind={kind} isNew={!start.id} value={signIn} errors={errors} onChange={setSignIn} />
      )}
      <Field label="Description" error={errors.description}>
        <Textarea
          maxLength={1000}
          className="max-h-28"
          placeholder="Optional: what it is for"
          value={description}
          onChange={({ target }) => setDescription(target.value)}
        />
      </Field>
      <AudienceField value={audience} onChange={setAudience} />
      {signsOut && (
        <Notice tone="warning">
          Saving signs everyone out of {start.name}. Stored credentials never go to a new address or a new way
          of signing in, so each person connects again.
        </Notice>
      )}
      {errorIn("audience") && <Notice tone="danger">{errorIn("audience")}</Notice>}
      {save.error && <ErrorNotice error={save.error} />}
      <DialogActions>
        <Button onClick={props.onCancel}>{props.cancelLabel}</Button>
        <Button type="submit" variant="primary" loading={save.isPending}>
          {signsOut ? "Save and sign everyone out" : props.submitLabel}
        </Button>
      </DialogActions>
    </Form>
  );
}
