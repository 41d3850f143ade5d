"use client";

import { DEMO_MODEL_NAME, ModelRef } from "@retinue/contracts";
import { Select } from "../ui/input.tsx";
import { useProviders } from "./providers.ts";

export function modelLabel(name: string): string {
  return name === DEMO_MODEL_NAME ? "Scripted demo" : name;
}

function optionValue({ providerId, name }: ModelRef): string {
  return JSON.stringify({ providerId, name });
}

type ModelSelectProps = {
  value: ModelRef | null;
  onChange(model: ModelRef | null): void;
  /** The words for choosing none. Without them a model must be chosen. */
  noneLabel?: string | undefined;
};

export function ModelSelect({ value, onChange, noneLabel }: ModelSelectProps) {
  const providers = useProviders().data;
  const provider = providers?.find(({ id }) => id === value?.providerId);
  const listed = provider?.models.some(({ name }) => name === value?.name);
  return (
    <Select
      className="w-40 sm:w-64"
      value={value ? optionValue(value) : ""}
      onChange={({ target }) => onChange(target.value ? ModelRef.parse(JSON.parse(target.value)) : null)}
    >
      {noneLabel && <option value="">{noneLabel}</option>}
      {value && !listed && (
        <option value={optionValue(value)}>
          {modelLabel(value.name)}
          {providers && (provider ? " (not allowed)" : " (provider removed)")}
        </option>
      )}
      {providers?.map(({ id, name, models }) => (
        <optgroup key={id} label={name}>
          {models.map((model) => (
            <option key={model.name} value={optionValue({ providerId: id, name: model.name })}>
              {modelLabel(model.name)}
            </option>
          ))}
        </optgroup>
      ))}
    </Select>
  );
}
