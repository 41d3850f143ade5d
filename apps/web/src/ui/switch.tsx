"use client";

import { Switch as Radix } from "radix-ui";
import { useFieldControl } from "./field.tsx";

export function Switch(props: Omit<Radix.SwitchProps, "className">) {
  return (
    <Radix.Root
      {...useFieldControl()}
      className="relative flex h-5 w-8 shrink-0 items-center rounded-full bg-muted-foreground/45 p-0.5 transition-colors after:absolute after:-inset-2 disabled:opacity-50 data-[state=checked]:bg-primary"
      {...props}
    >
      <Radix.Thumb className="size-4 rounded-full bg-white shadow-xs transition-transform data-[state=checked]:translate-x-3" />
    </Radix.Root>
  );
}
