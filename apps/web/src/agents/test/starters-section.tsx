"use client";

import { AgentConfig } from "@retinue/contracts";
import { Field } from "../../ui/field.tsx";
import { Textarea } from "../../ui/input.tsx";
import { Section } from "../../ui/section.tsx";
import type { Draft } from "../draft/use-draft.ts";

function readStarters(text: string): string[] {
  const lines = [...new Set(text.split("\n").map((line) => line.trim()))].filter(Boolean);
  const issue = AgentConfig.shape.starters.safeParse(lines).error?.issues[0];
  if (issue?.code !== "too_big") return lines;
  const [at] = issue.path;
  throw new Error(
    typeof at === "number"
      ? `Starter ${at + 1} is too long. Keep each within ${issue.maximum} characters.`
      : `An agent takes ${issue.maximum} starters, and these are ${lines.length}.`,
  );
}

export function StartersSection({ draft }: { draft: Draft }) {
  return (
    <Section title="Starting a chat">
      <Field
        label="Conversation starters"
        hint="One on each line. A new chat offers them as first messages. With an input schema, it also offers a form."
        error={draft.errors.get("starters")}
      >
        <Textarea
          dir="auto"
          className="max-h-64 min-h-16"
          placeholder="Which invoices are overdue?"
          value={draft.texts.get("starters") ?? draft.agent.starters.join("\n")}
          onChange={({ target }) => draft.saver.type("starters", target.value, readStarters)}
        />
      </Field>
    </Section>
  );
}
