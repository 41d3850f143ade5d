"use client";

import { formatNumber } from "../../ui/number-text.ts";
import { Fold, Rows, Section } from "../../ui/section.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { hasErrorIn, NumberSetting, summarise } from "./draft-fields.tsx";

export function Budget({ draft }: { draft: Draft }) {
  const { tokens, toolCalls, costUsd } = draft.agent.budget;
  const summary = summarise(
    [
      tokens !== null && `${formatNumber(tokens)} tokens`,
      toolCalls !== null && `${formatNumber(toolCalls)} tool calls`,
      costUsd !== null && `$${formatNumber(costUsd)}`,
    ],
    "Not set",
  );
  return (
    <Section
      title="Budget"
      description={
        draft.agent.chain
          ? "Shared by all stages of this chain."
          : "Shared by this agent and every subagent below it."
      }
    >
      <Rows>
        <Fold title="Limits for each message" summary={summary} hasError={hasErrorIn(draft, "budget")}>
          <NumberSetting
            draft={draft}
            name="budget.tokens"
            hint="Input and output together."
            placeholder="Not set"
            min={1}
          />
          <NumberSetting draft={draft} name="budget.toolCalls" placeholder="Not set" min={1} />
          <NumberSetting
            draft={draft}
            name="budget.costUsd"
            hint="In US dollars. Only models with a price count."
            placeholder="Not set"
            min={0.001}
            decimal
          />
        </Fold>
      </Rows>
    </Section>
  );
}
