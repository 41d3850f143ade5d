"use client";

import { Delegation } from "@retinue/contracts";
import { useState } from "react";
import { AccessWarning } from "../../sharing/access-warning.tsx";
import { Select } from "../../ui/input.tsx";
import { Rows, Section } from "../../ui/section.tsx";
import { Switch } from "../../ui/switch.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { Setting, SwitchSetting } from "../editor/draft-fields.tsx";
import { DelegationLimits } from "./delegation-limits.tsx";
import { Roster } from "./roster.tsx";
import { Sharing } from "./sharing.tsx";

export function Subagents({ draft, onReview }: { draft: Draft; onReview(): void }) {
  const { mode } = draft.agent.delegation;
  const [modeWhenOn, setModeWhenOn] = useState<"selected" | "any">("selected");

  function toggle(on: boolean) {
    if (mode !== "off") setModeWhenOn(mode);
    draft.saver.set("delegation.mode", on ? modeWhenOn : "off");
    if (on) return;
    // The limits are about to leave the page, where a mistyped one could not be corrected.
    for (const limit of ["maxParallel", "timeoutSeconds"] as const) {
      const name = `delegation.${limit}` as const;
      if (draft.errors.has(name)) draft.saver.set(name, draft.agent.delegation[limit]);
    }
  }

  return (
    <Section title="Subagents">
      <Rows>
        <Setting
          draft={draft}
          name="delegation.mode"
          hint="They work side by side, each with its own context and sandbox, and report back."
        >
          <Switch checked={mode !== "off"} onCheckedChange={toggle} />
        </Setting>
        {mode !== "off" && (
          <>
            <Roster draft={draft} mode={mode} />
            {mode === "selected" && (
              <>
                <AccessWarning draft={draft} onReview={onReview} />
                <Setting
                  draft={draft}
                  name="delegation.onNoAccess"
                  hint="Whoever chats needs their own access to each agent that is called."
                >
                  <Select
                    className="w-36"
                    value={draft.agent.delegation.onNoAccess}
                    onChange={({ target }) =>
                      draft.saver.set(
                        "delegation.onNoAccess",
                        Delegation.shape.onNoAccess.parse(target.value),
                      )
                    }
                  >
                    <option value="request">Let them ask</option>
                    <option value="hide">Leave it out</option>
                  </Select>
                </Setting>
              </>
            )}
            <SwitchSetting
              draft={draft}
              name="delegation.helpers"
              hint="A worker with this agent's tools and a researcher that only reads, both on its model."
            />
            <Sharing
              draft={draft}
              name="shareConversation"
              what="Subagents can read the conversation so far, as a file."
            />
            <Sharing
              draft={draft}
              name="shareChatFiles"
              what="Subagents can read what was uploaded to the chat."
            />
            <DelegationLimits draft={draft} />
          </>
        )}
      </Rows>
    </Section>
  );
}
