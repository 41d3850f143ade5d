import { useMutation } from "@tanstack/react-query";
import { useContext } from "react";
import { PanelHost } from "./panel-host.ts";
import { sendMessage } from "./send-message.ts";
import type { SentMessage } from "./state/chat-state.ts";

type Retry = { conversationId: string; runId: string; message: SentMessage };

/** The key comes from the run, so a double click or a second tab sends once. */
export function useRetry() {
  const host = useContext(PanelHost);
  return useMutation({
    async mutationFn({ conversationId, runId, message: { id, text, files } }: Retry) {
      await host?.beforeSend?.();
      return sendMessage(conversationId, { text, files, idempotencyKey: `retry-${runId}` }, id);
    },
  });
}
