"use client";

import { type AgentConfig, applyPatch } from "@retinue/contracts";
import { Check, CircleAlert } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { listFields } from "../draft/fields.ts";
import type { Draft } from "../draft/use-draft.ts";
import { ConfigDiff } from "../versions/config-diff.tsx";

export function SaveState({ draft }: { draft: Draft }) {
  const held = new Set([...draft.errors.keys(), ...draft.conflicts]).size;
  return (
    <span
      role="status"
      className="flex items-center gap-1 whitespace-nowrap text-muted-foreground text-xs [&_.lucide]:size-3.5"
    >
      {draft.unsent && !draft.failure ? (
        <>
          <Spinner /> Saving…
        </>
      ) : draft.failure || held > 0 ? (
        <span className="flex items-center gap-1 text-danger">
          <CircleAlert />{" "}
          {draft.failure ? "Not saved" : `${held} ${held === 1 ? "field" : "fields"} not saved`}
        </span>
      ) : (
        <>
          <Check /> Saved
        </>
      )}
    </span>
  );
}

export function SaveProblems({ draft }: { draft: Draft }) {
  const { agent, stored, failure, conflicts, replaced, saver } = draft;
  return (
    <>
      {failure && (
        <Notice
          tone="danger"
          action={
            <Button size="sm" onClick={() => saver.flush()}>
              Try again
            </Button>
          }
        >
          Your changes are still here, but not saved yet. {failure}
        </Notice>
      )}
      {conflicts.length > 0 && (
        <Notice
          tone="warning"
          action={
            <>
              <Button size="sm" onClick={() => saver.resolveConflicts("mine")}>
                Keep mine
              </Button>
              <Button size="sm" onClick={() => saver.resolveConflicts("theirs")}>
                Use theirs
              </Button>
            </>
          }
        >
          {listFields(conflicts)} also changed elsewhere while you were editing.{" "}
          <Comparison id={agent.id} theirs={stored} mine={agent} />
        </Notice>
      )}
      {replaced.size > 0 && (
        <Notice
          action={
            <>
              <Button size="sm" onClick={() => saver.resolveReplaced("mine")}>
                Put mine back
              </Button>
              <Button size="sm" onClick={() => saver.resolveReplaced("theirs")}>
                Dismiss
              </Button>
            </>
          }
        >
          {listFields([...replaced.keys()])} changed elsewhere after your edit.{" "}
          <Comparison
            id={agent.id}
            theirs={stored}
            mine={[...replaced.values()].reduce<AgentConfig>(applyPatch, stored)}
          />
        </Notice>
      )}
    </>
  );
}

function Comparison({ id, theirs, mine }: { id: string; theirs: AgentConfig; mine: AgentConfig }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        className="text-link hover:underline"
        onClick={() => setOpen(!open)}
      >
        Compare
      </button>
      {open && (
        <div className="mt-2 flex w-2xl max-w-full flex-col gap-1">
          <p className="text-muted-foreground text-xs">
            What is only in theirs is struck out; what is only in yours is green.
          </p>
          <ConfigDiff before={theirs} after={mine} agentId={id} />
        </div>
      )}
    </>
  );
}
