import { hasEnded } from "@retinue/contracts";
import { useEffect } from "react";
import { api } from "../api/client.ts";
import { reportSessionEnded } from "../api/session-ended.ts";
import { useRefreshInbox } from "../inbox/use-inbox.ts";
import { useChat, useChatStore } from "./stream/use-chat.ts";
import { useViewer } from "./viewer.ts";

/** Changes come in bursts, and one reload covers a burst. */
const REFRESH_AFTER_MS = 200;

/** Marks what is on screen as read, and keeps the sidebar and the inbox in step with this chat. */
export function useChatSync(): void {
  const store = useChatStore();
  const { owns } = useViewer();
  const refresh = useRefreshInbox();

  const lastAnswerId = useChat(
    ({ turns, runs }) => turns.findLast((turn) => hasEnded(runs.get(turn.runId)?.status ?? "queued"))?.runId,
  );
  useEffect(() => {
    if (!owns || lastAnswerId === undefined) return;
    // If this fails the chat stays unread, until its next answer or visit.
    api.conversations
      .update({ id: store.conversationId, readEventId: store.state.lastEventId })
      .then(refresh, () => {});
  }, [store, owns, lastAnswerId, refresh]);

  const marks = useChat(({ turns, liveIds, waits }) =>
    [turns.at(-1)?.runId, liveIds.length > 0, waits.length].join(),
  );
  useEffect(() => {
    const timer = setTimeout(refresh, REFRESH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [marks, refresh]);

  const signedOut = useChat((_, { connection }) => connection === "signed_out");
  useEffect(() => {
    if (signedOut) reportSessionEnded();
  }, [signedOut]);
}
