import { RetinueError } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import type { Outgoing } from "../send-message.ts";
import { uploadsSettled } from "./attach.ts";
import { type Draft, saysSomething } from "./draft.ts";

export type SendOptions<Result> = {
  draft: Draft;
  send(message: Outgoing): Promise<Result>;
  onSent?(result: Result): void;
};

/** Sends the draft. Its text leaves the draft only once the server has it. */
export function useSend<Result>({ draft, send, onSent }: SendOptions<Result>) {
  // The mutation's own state changes a render too late for a second Enter.
  const inFlight = useRef(false);

  const mutation = useMutation({
    async mutationFn() {
      await uploadsSettled(draft);
      const { text, attachments, to, template } = draft.content;
      const files = attachments.map((attachment) => {
        if (attachment.status === "ready") return attachment.file;
        throw new RetinueError("invalid_input", `${attachment.name} is not uploaded. Remove it to send.`);
      });
      const result = await send({
        text: text.trim(),
        files,
        agentId: to?.id,
        template: template ? { id: template.id, values: template.values } : undefined,
        idempotencyKey: draft.idempotencyKey,
      });
      // Whatever was typed or attached meanwhile stays, for the next message.
      const now = draft.content;
      draft.change({
        text: now.text.startsWith(text) ? now.text.slice(text.length) : now.text,
        attachments: now.attachments.filter((attachment) => !attachments.includes(attachment)),
        to: now.to === to ? null : now.to,
        template: now.template === template ? null : now.template,
      });
      return result;
    },
    onSettled() {
      inFlight.current = false;
    },
  });

  function submit() {
    if (inFlight.current || !saysSomething(draft.content)) return;
    inFlight.current = true;
    mutation.mutate(undefined, { onSuccess: (result) => onSent?.(result) });
  }

  return { submit, sending: mutation.isPending, error: mutation.error };
}
