"use client";

import { Switch } from "../../ui/switch.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { Setting } from "../editor/draft-fields.tsx";

type SharingProps = { draft: Draft; name: "shareConversation" | "shareChatFiles"; what: string };

/** A switch with a third state, unset, whose meaning depends on who can be called. */
export function Sharing({ draft, name, what }: SharingProps) {
  const { mode, [name]: chosen } = draft.agent.delegation;
  const field = `delegation.${name}` as const;
  const byDefault =
    mode === "any"
      ? "By default, only its copies, helpers and agents that you had selected can."
      : "On by default for the agents that you select.";
  const note =
    chosen === null ? (
      byDefault
    ) : (
      <>
        {chosen ? "On for every agent that it calls." : "Off for all."}{" "}
        <button
          type="button"
          className="text-link hover:underline"
          onClick={() => draft.saver.set(field, null)}
        >
          Use the default
        </button>
      </>
    );
  return (
    <Setting
      draft={draft}
      name={field}
      hint={
        <>
          {what} {note}
        </>
      }
    >
      <Switch
        checked={chosen ?? mode !== "any"}
        // Back on is the default again, so a later change to any agent does not share with strangers.
        onCheckedChange={(on) => draft.saver.set(field, on && mode !== "any" ? null : on)}
      />
    </Setting>
  );
}
