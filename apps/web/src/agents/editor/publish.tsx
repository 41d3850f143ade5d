"use client";

import type { Agent } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useCallback, useState } from "react";
import { api } from "../../api/client.ts";
import { IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { DraftSaver } from "../draft/draft-saver.ts";
import { listFields } from "../draft/fields.ts";
import { useRefreshAgents } from "../versions/use-versions.ts";

/** Publishes what is on the screen or nothing: a version neither lacks an edit nor has one that was not seen. */
export function usePublish(saver: DraftSaver) {
  const refresh = useRefreshAgents();
  // Leaving the dialog to mend something does not lose the note.
  const [unusedNote, setUnusedNote] = useState("");

  async function savedDraft(): Promise<Agent> {
    await saver.flush();
    const { stored, errors, conflicts, failure } = saver.state;
    if (errors.size > 0) throw new Error(`Correct ${listFields([...errors.keys()])} first.`);
    if (failure || conflicts.length > 0) throw new Error("Your changes have to be saved first.");
    return stored;
  }

  const open = useMutation({ mutationFn: savedDraft });
  const send = useMutation({
    async mutationFn(note: string) {
      const { id, revision } = await savedDraft();
      // After a refusal too, so that the dialog shows what was changed elsewhere.
      return api.agents.publish({ id, note, revision }).finally(refresh);
    },
    onSuccess() {
      setUnusedNote("");
      open.reset();
    },
  });
  const { reset: resetOpen } = open;
  const { reset: resetSend } = send;
  const reset = useCallback(() => {
    resetOpen();
    resetSend();
  }, [resetOpen, resetSend]);

  return {
    open,
    send,
    reset,
    unusedNote,
    start() {
      send.reset();
      open.mutate();
    },
    close(note: string) {
      setUnusedNote(note);
      open.reset();
    },
  };
}

export type Publish = ReturnType<typeof usePublish>;

export function PublishOutcome({ publish, live }: { publish: Publish; live: number | null }) {
  const { open, send } = publish;
  // While the dialog is open, it shows its own failure.
  const error = open.isSuccess ? null : (open.error ?? send.error);
  const dismiss = (
    <IconButton size="sm" label="Dismiss" className="-my-1" onClick={publish.reset}>
      <X />
    </IconButton>
  );
  if (error) {
    return (
      <Notice tone="danger" action={dismiss}>
        Not published. {error.message}
      </Notice>
    );
  }
  // A rollback or a later publish makes it untrue.
  if (!send.data || send.data.version !== live) return null;
  const { version, warnings } = send.data;
  return (
    <Notice tone={warnings.length > 0 ? "warning" : "success"} action={dismiss}>
      <span className="font-medium">Published version {version}.</span>{" "}
      {warnings.length === 0 ? (
        "Chats and other agents use it from now on."
      ) : (
        <ul aria-label="Warnings" className="mt-0.5 list-disc pl-4">
          {warnings.map(({ message }) => (
            <li key={message}>{message}</li>
          ))}
        </ul>
      )}
    </Notice>
  );
}
