"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { X } from "lucide-react";
import { api, queries } from "../../api/client.ts";
import { IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { DraftSaver } from "../draft/draft-saver.ts";
import { listFields } from "../draft/fields.ts";

/** Publishes what is on the screen or nothing: a version never silently lacks an edit. */
export function usePublish(saver: DraftSaver) {
  const queryClient = useQueryClient();
  return useMutation({
    async mutationFn() {
      await saver.flush();
      const { agent, errors, conflicts, failure } = saver.state;
      if (errors.size > 0) throw new Error(`Correct ${listFields([...errors.keys()])} first.`);
      if (failure || conflicts.length > 0) throw new Error("Your changes have to be saved first.");
      const published = await api.agents.publish({ id: agent.id });
      await queryClient.invalidateQueries({ queryKey: queries.agents.key() });
      return published;
    },
  });
}

export function PublishOutcome({ publish }: { publish: ReturnType<typeof usePublish> }) {
  const dismiss = (
    <IconButton size="sm" label="Dismiss" className="-my-1" onClick={publish.reset}>
      <X />
    </IconButton>
  );
  if (publish.error) {
    return (
      <Notice tone="danger" action={dismiss}>
        Not published. {publish.error.message}
      </Notice>
    );
  }
  if (!publish.data) return null;
  const { version, warnings } = publish.data;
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
