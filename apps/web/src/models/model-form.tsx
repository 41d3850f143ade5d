"use client";

import { ModelInfo, type Provider } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { z } from "zod";
import { api } from "../api/client.ts";
import { FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input, Select } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { formatNumber, parseNumber } from "../ui/number-text.ts";
import { useRefreshModels } from "./providers.ts";

const TypedNumber = z.string().transform(parseNumber);

const Typed = z.object({
  input: TypedNumber,
  cachedInput: TypedNumber,
  output: TypedNumber,
  contextTokens: TypedNumber,
  vision: z.string().transform((choice) => (choice === "null" ? null : choice === "true")),
});

const PRICES = [
  ["input", "Input"],
  ["cachedInput", "Cached input"],
  ["output", "Output"],
] as const;

type ModelFormProps = { provider: Provider; model: ModelInfo; onDone(): void };

export function ModelForm({ provider, model, onDone }: ModelFormProps) {
  const [errors, setErrors] = useState<FieldErrors>({});
  const refresh = useRefreshModels();
  const save = useMutation({
    async mutationFn(changed: ModelInfo) {
      const models = provider.models.map((other) => (other.name === model.name ? changed : other));
      await api.providers.update({ id: provider.id, models });
      await refresh();
    },
    onSuccess: onDone,
  });

  function submit(values: Record<string, unknown>) {
    const { contextTokens, vision, ...price } = Typed.parse(values);
    const unpriced = Object.values(price).every((amount) => amount === null);
    const changed = { name: model.name, price: unpriced ? null : price, vision, contextTokens };
    const { data, error } = ModelInfo.safeParse(changed);
    setErrors(fieldErrors(error));
    if (data) save.mutate(data);
  }

  return (
    <Form onSubmit={submit}>
      <fieldset className="min-w-0">
        <legend className="font-medium">Price in US dollars per million tokens</legend>
        <p className="text-muted-foreground text-xs">
          Without a price, chats show “cost unknown”. Cached input costs the same as input unless you set it.
        </p>
        <div className="mt-2.5 grid grid-cols-3 gap-2">
          {PRICES.map(([key, label]) => (
            <Field key={key} label={label} error={errors[`price.${key}`] && "Enter 0 or more."}>
              <Input
                name={key}
                inputMode="decimal"
                autoComplete="off"
                defaultValue={formatNumber(model.price?.[key])}
              />
            </Field>
          ))}
        </div>
      </fieldset>
      <Field
        label="Context size in tokens"
        error={errors.contextTokens && "Enter a whole number, 1,000 or more."}
        hint="Old turns are summarised before a chat reaches it. If empty, only once the provider refuses."
      >
        <Input
          name="contextTokens"
          inputMode="numeric"
          autoComplete="off"
          defaultValue={formatNumber(model.contextTokens)}
        />
      </Field>
      <Field label="Vision" hint="A model that cannot see is told that there is an image.">
        <Select name="vision" defaultValue={String(model.vision)}>
          <option value="null">Find out by trying</option>
          <option value="true">Sees images</option>
          <option value="false">Text only</option>
        </Select>
      </Field>
      {save.error && <ErrorNotice error={save.error} />}
      <FormActions onCancel={onDone} loading={save.isPending}>
        Save
      </FormActions>
    </Form>
  );
}
