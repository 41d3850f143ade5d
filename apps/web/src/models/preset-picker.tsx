"use client";

import { PROVIDER_PRESETS, ProviderKind } from "@retinue/contracts";
import { RadioGroup } from "radix-ui";

const PresetKind = ProviderKind.exclude(["demo"]);
export type PresetKind = keyof typeof PROVIDER_PRESETS;

export function PresetPicker({ value, onChange }: { value: PresetKind; onChange(kind: PresetKind): void }) {
  return (
    <RadioGroup.Root
      aria-label="Provider"
      value={value}
      onValueChange={(kind) => onChange(PresetKind.parse(kind))}
      className="grid grid-cols-2 gap-1.5 sm:grid-cols-3"
    >
      {PresetKind.options.map((kind) => (
        <RadioGroup.Item
          key={kind}
          value={kind}
          className="h-9 rounded-md border px-2 font-medium text-muted-foreground max-sm:last-of-type:col-span-2 hover:bg-hover hover:text-foreground aria-checked:border-link aria-checked:bg-link/8 aria-checked:text-link"
        >
          {PROVIDER_PRESETS[kind].label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
