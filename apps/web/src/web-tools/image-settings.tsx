"use client";

import { ImageChoice, type Provider } from "@retinue/contracts";
import { useState } from "react";
import { api } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Input, Select } from "../ui/input.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { formatNumber, parseNumber } from "../ui/number-text.ts";
import { Section } from "../ui/section.tsx";
import { ToolForm } from "./tool-form.tsx";

const TITLE = "Image generation";

export function ImageSettings({ stored, providers }: { stored: ImageChoice | null; providers: Provider[] }) {
  const [chosenId, setChosenId] = useState(stored?.providerId);
  const [model, setModel] = useState(stored?.model ?? "");
  const [price, setPrice] = useState(formatNumber(stored?.priceUsd));
  const providerId = (providers.find(({ id }) => id === chosenId) ?? providers[0])?.id;

  if (!providerId) {
    const connect = (
      <Button size="sm" asChild>
        <Link href="/models">Connect a provider</Link>
      </Button>
    );
    return (
      <Section title={TITLE}>
        <Notice action={connect}>
          Images are made by one of the workspace’s providers, and it has none yet.
        </Notice>
      </Section>
    );
  }
  return (
    <ToolForm
      tool="generate_image"
      title={TITLE}
      description="Test makes one image, which the provider bills."
      isStored={stored !== null}
      typed={ImageChoice.safeParse({ providerId, model, priceUsd: parseNumber(price) })}
      patchOf={(images) => ({ images })}
      test={(choice) => api.webTools.testImages(choice)}
    >
      {(errors) => (
        <>
          {stored && !providers.some(({ id }) => id === stored.providerId) && (
            <Notice tone="warning">
              The provider that made images was removed. Choose another, and save.
            </Notice>
          )}
          <Field label="Provider" error={errors.providerId}>
            <Select value={providerId} onChange={({ target }) => setChosenId(target.value)}>
              {providers.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
          <Field
            label="Image model"
            hint="As the provider names it, such as gpt-image-1."
            error={errors.model}
          >
            <Input
              autoComplete="off"
              spellCheck={false}
              value={model}
              onChange={({ target }) => setModel(target.value)}
            />
          </Field>
          <Field
            label="Price per image"
            hint="In US dollars. Without one, images count nothing toward cost budgets and monthly limits."
            error={errors.priceUsd && "Enter an amount from 0 to 1,000, such as 0.04."}
          >
            <div className="w-28">
              <Input
                inputMode="decimal"
                autoComplete="off"
                placeholder="Optional"
                value={price}
                onChange={({ target }) => setPrice(target.value)}
              />
            </div>
          </Field>
        </>
      )}
    </ToolForm>
  );
}
