"use client";

import { LIMITS, MaxDepth } from "@retinue/contracts";
import { useMe } from "../../api/me.ts";
import { Select } from "../../ui/input.tsx";
import { Fold } from "../../ui/section.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { hasErrorIn, NumberSetting, Setting, SwitchSetting, summarise } from "../editor/draft-fields.tsx";

const DEPTHS_OFFERED = 10;

export function DelegationLimits({ draft }: { draft: Draft }) {
  const { tier } = useMe().workspace;
  const { background, maxDepth, maxParallel, timeoutSeconds } = draft.agent.delegation;
  const offered = Array.from({ length: tier.depthCeiling ?? DEPTHS_OFFERED }, (_, index) => index + 1);
  const depths = new Set(typeof maxDepth === "number" ? [...offered, maxDepth] : offered);
  const summary = summarise(
    [
      background && "In the background",
      maxDepth !== null && `Depth ${maxDepth}`,
      maxParallel !== null && `${maxParallel} at once`,
      timeoutSeconds !== null && `${timeoutSeconds} s each`,
    ],
    "Defaults",
  );
  return (
    <Fold
      title="Background work and limits"
      summary={summary}
      hasError={hasErrorIn(draft, "delegation.max", "delegation.timeoutSeconds")}
    >
      <SwitchSetting
        draft={draft}
        name="delegation.background"
        hint="The agent does not wait for subagents unless it chooses to. It answers when their reports arrive."
      />
      <Setting
        draft={draft}
        name="delegation.maxDepth"
        hint={`How many levels of subagents there may be below it. As a subagent it keeps to its caller's limit too.${
          tier.depthCeiling === null ? "" : ` The ${tier.name} tier stops at ${tier.depthCeiling}.`
        }`}
      >
        <Select
          className="w-32 sm:w-36"
          value={maxDepth ?? ""}
          onChange={({ target: { value } }) =>
            draft.saver.set("delegation.maxDepth", value ? MaxDepth.parse(Number(value) || value) : null)
          }
        >
          <option value="">Default ({LIMITS.defaultMaxDepth})</option>
          {[...depths].map((depth) => (
            <option key={depth} value={depth}>
              {depth === 1 ? "1 (no nesting)" : depth}
            </option>
          ))}
          <option value="unlimited">Unlimited</option>
        </Select>
      </Setting>
      <NumberSetting
        draft={draft}
        name="delegation.maxParallel"
        hint={`The rest queue. The ${tier.name} tier allows ${tier.parallelPerChat} in a chat.`}
        placeholder={String(tier.parallelPerChat)}
        min={1}
        max={tier.parallelPerChat}
      />
      <NumberSetting
        draft={draft}
        name="delegation.timeoutSeconds"
        hint={`Seconds of work for each subagent, up to ${LIMITS.subagentSeconds / 60} minutes. Waiting does not count.`}
        placeholder={String(LIMITS.subagentSeconds)}
        min={1}
        max={LIMITS.subagentSeconds}
      />
    </Fold>
  );
}
