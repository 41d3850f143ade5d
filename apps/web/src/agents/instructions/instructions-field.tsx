"use client";

import { Field } from "../../ui/field.tsx";
import { Textarea } from "../../ui/input.tsx";
import type { Draft } from "../draft/use-draft.ts";

export function InstructionsField({ draft: { agent, saver, errors, texts } }: { draft: Draft }) {
  return (
    <Field label="Instructions" error={errors.get("instructions")}>
      <Textarea
        rows={8}
        className="max-h-[60dvh] min-h-40 py-2"
        placeholder="Its job, how to go about it, and what a good answer looks like. Other agents never see this."
        value={texts.get("instructions") ?? agent.instructions}
        onChange={({ target }) => saver.type("instructions", target.value)}
      />
    </Field>
  );
}
