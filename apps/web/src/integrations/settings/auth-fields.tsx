"use client";

import type { IntegrationAuth, IntegrationKind } from "@retinue/contracts";
import type { ComponentProps } from "react";
import { useSignInOptions } from "../../account/sign-in-options.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { Field } from "../../ui/field.tsx";
import type { FieldErrors } from "../../ui/form.tsx";
import { Input } from "../../ui/input.tsx";
import { Fold, Rows } from "../../ui/section.tsx";
import { Segmented } from "../../ui/segmented.tsx";

const WAYS = [
  { value: "detect", label: "Automatic" },
  { value: "none", label: "None" },
  { value: "header", label: "API key" },
  { value: "oauth", label: "OAuth" },
] as const;

type Way = (typeof WAYS)[number]["value"];

const HINTS: Record<Way, string> = {
  detect: "The server is asked whether it needs a sign-in, and which.",
  none: "Calls carry no credentials.",
  header: "Each person enters their key when they connect, or uses a shared one.",
  oauth: "Each person signs in with their own account, or uses a shared one.",
};

/** What is typed for every way of signing in, so that trying another way loses nothing. */
export function typedAuth(auth: IntegrationAuth | undefined): TypedAuth {
  const header = auth?.type === "header" ? auth : undefined;
  const oauth = auth?.type === "oauth" ? auth : undefined;
  return {
    way: auth?.type ?? "detect",
    header: header?.header ?? "Authorization",
    prefix: header?.prefix ?? "Bearer",
    scopes: oauth?.scopes ?? "",
    clientId: oauth?.clientId ?? "",
    clientSecret: "",
    authorization: oauth?.endpoints?.authorization ?? "",
    token: oauth?.endpoints?.token ?? "",
  };
}

type TextName = "header" | "prefix" | "scopes" | "clientId" | "clientSecret" | "authorization" | "token";
type TypedAuth = Record<TextName, string> & { way: Way };

export function authOf(typed: TypedAuth): IntegrationAuth | undefined {
  const [authorization, token] = [typed.authorization.trim(), typed.token.trim()];
  switch (typed.way) {
    case "detect":
      return undefined;
    case "none":
      return { type: "none" };
    case "header":
      return { type: "header", header: typed.header.trim(), prefix: typed.prefix.trim() };
    case "oauth":
      return {
        type: "oauth",
        scopes: typed.scopes.trim() || null,
        clientId: typed.clientId.trim() || null,
        endpoints: authorization || token ? { authorization, token } : null,
      };
  }
}

type AuthFieldsProps = {
  kind: IntegrationKind;
  isNew: boolean;
  value: TypedAuth;
  errors: FieldErrors;
  onChange(value: TypedAuth): void;
};

export function AuthFields({ kind, isNew, value, errors, onChange }: AuthFieldsProps) {
  const text = (name: TextName): ComponentProps<"input"> => ({
    autoComplete: "off",
    spellCheck: false,
    value: value[name],
    onChange: ({ target }) => onChange({ ...value, [name]: target.value }),
  });
  // The server sends this one, whichever name the page was opened under.
  const publicUrl = useSignInOptions().data?.publicUrl ?? location.origin;
  const optional = kind === "mcp" ? "Found automatically" : undefined;
  const app = (
    <div className="grid gap-3 sm:grid-cols-2">
      <div className="sm:col-span-2">
        <CopyField
          label="Redirect address"
          hint="Give this to the service when you register an OAuth app there."
          copyLabel="Copy the redirect address"
          value={`${publicUrl}/connections/callback`}
        />
      </div>
      <Field label="Client ID" error={errors["auth.clientId"]}>
        <Input {...text("clientId")} />
      </Field>
      <Field label="Client secret" error={errors.clientSecret}>
        <Input
          {...text("clientSecret")}
          type="password"
          autoComplete="new-password"
          placeholder={isNew ? "Optional" : "Leave empty to keep it"}
        />
      </Field>
      <Field label="Authorization address" error={errors["auth.endpoints.authorization"]}>
        <Input {...text("authorization")} inputMode="url" placeholder={optional} />
      </Field>
      <Field label="Token address" error={errors["auth.endpoints.token"]}>
        <Input {...text("token")} inputMode="url" placeholder={optional} />
      </Field>
      <Field label="Scopes" error={errors["auth.scopes"]} className="sm:col-span-2">
        <Input {...text("scopes")} placeholder="Optional, with spaces between" />
      </Field>
    </div>
  );
  const hasError = Object.keys(errors).some((name) => /^(auth\.|clientSecret)/.test(name));

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium">Sign-in</legend>
      <Segmented
        label="Sign-in"
        value={value.way}
        options={kind === "mcp" && isNew ? WAYS : WAYS.slice(1)}
        onChange={(way) => onChange({ ...value, way })}
      />
      <p className="text-muted-foreground text-xs">{HINTS[value.way]}</p>
      {value.way === "header" && (
        <div className="grid grid-cols-2 gap-3">
          <Field label="Header" error={errors["auth.header"]}>
            <Input {...text("header")} />
          </Field>
          <Field label="Word before the key" error={errors["auth.prefix"]}>
            <Input {...text("prefix")} placeholder="None" />
          </Field>
        </div>
      )}
      {value.way === "oauth" &&
        (kind === "mcp" ? (
          <Rows>
            <Fold
              key={String(hasError)}
              title="Your own OAuth app"
              summary={value.clientId || "Only if the server asks for one"}
              hasError={hasError}
            >
              {app}
            </Fold>
          </Rows>
        ) : (
          app
        ))}
    </fieldset>
  );
}
