"use client";

import { Check, CircleAlert } from "lucide-react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { listFields } from "../draft/fields.ts";
import type { Draft } from "../draft/use-draft.ts";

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

export function SaveProblems({ draft: { failure, conflicts, saver } }: { draft: Draft }) {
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
          {listFields(conflicts)} also changed elsewhere while you were editing.
        </Notice>
      )}
    </>
  );
}
