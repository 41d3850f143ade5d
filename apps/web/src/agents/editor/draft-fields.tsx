"use client";

import { JsonObject, messageOf } from "@retinue/contracts";
import type { ReactNode } from "react";
import { Field } from "../../ui/field.tsx";
import { Input, Textarea } from "../../ui/input.tsx";
import { formatNumber, parseNumber } from "../../ui/number-text.ts";
import { Switch } from "../../ui/switch.tsx";
import { FIELD_LABELS, type FieldName, type FieldValue, readField } from "../draft/fields.ts";
import type { Draft } from "../draft/use-draft.ts";

type FieldOf<Value> = { [Name in FieldName]: FieldValue<Name> extends Value ? Name : never }[FieldName];

type Props<Name = FieldName> = { draft: Draft; name: Name; hint?: ReactNode };

export function hasErrorIn(draft: Draft, ...prefixes: string[]): boolean {
  return [...draft.errors.keys()].some((name) => prefixes.some((prefix) => name.startsWith(prefix)));
}

/** A row with a field's label, hint and error around its control. */
export function Setting({ draft, name, hint, children }: Props & { children: ReactNode }) {
  return (
    <Field inline label={FIELD_LABELS[name]} hint={hint} error={draft.errors.get(name)}>
      {children}
    </Field>
  );
}

export function SwitchSetting(props: Props<FieldOf<boolean>>) {
  const { draft, name } = props;
  return (
    <Setting {...props}>
      <Switch
        checked={readField(draft.agent, name) === true}
        onCheckedChange={(on) => draft.saver.set(name, on)}
      />
    </Setting>
  );
}

type NumberSettingProps = Props<FieldOf<number | null>> & {
  /** What an empty field means. */
  placeholder: string;
  /** The value that an empty field stores. */
  empty?: number | null;
  min: number;
  max?: number;
  decimal?: boolean;
};

export function NumberSetting({
  placeholder,
  empty = null,
  min,
  max,
  decimal,
  ...props
}: NumberSettingProps) {
  const { draft, name } = props;
  const value = readField(draft.agent, name);

  function read(text: string): number | null {
    const typed = parseNumber(text);
    if (typed === null) return empty;
    const inRange = typed >= min && typed <= (max ?? Number.MAX_SAFE_INTEGER);
    if (inRange && (decimal || Number.isInteger(typed))) return typed;
    const range = max
      ? ` from ${formatNumber(min)} to ${formatNumber(max)}`
      : `, ${formatNumber(min)} or more`;
    throw new Error(`Enter a ${decimal ? "number" : "whole number"}${range}.`);
  }

  return (
    <Setting {...props}>
      <div className="w-28 sm:w-36">
        <Input
          inputMode={decimal ? "decimal" : "numeric"}
          autoComplete="off"
          className="tabular-nums"
          placeholder={placeholder}
          value={draft.texts.get(name) ?? (typeof value === "number" ? formatNumber(value) : "")}
          onChange={({ target }) => draft.saver.type(name, target.value, read)}
        />
      </div>
    </Setting>
  );
}

function readSchema(text: string): JsonObject | null {
  if (text.trim() === "") return null;
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    throw new Error(`This is not JSON yet. ${messageOf(error)}`);
  }
  const schema = JsonObject.safeParse(json);
  if (!schema.success) throw new Error('A schema is an object, such as {"type": "object"}.');
  return schema.data;
}

export function SchemaSetting({
  draft,
  name,
  hint,
  example,
}: Props<"inputSchema" | "outputSchema"> & { example: string }) {
  const schema = draft.agent[name];
  return (
    <Field label={FIELD_LABELS[name]} hint={hint} error={draft.errors.get(name)}>
      <Textarea
        spellCheck={false}
        rows={4}
        className="max-h-96 min-h-20 font-mono text-xs"
        placeholder={example}
        value={draft.texts.get(name) ?? (schema ? JSON.stringify(schema, null, 2) : "")}
        onChange={({ target }) => draft.saver.type(name, target.value, readSchema)}
      />
    </Field>
  );
}

/** A fold's one line: the things that are set in it, or the words for none. */
export function summarise(parts: (string | false | null)[], none: string): string {
  return parts.filter(Boolean).join(" · ") || none;
}
