import { retriedRunId } from "@retinue/contracts";
import type { Chat } from "./chat.ts";
import type { InboxItem, LiveRun } from "./state.ts";

export function isRetrying(chat: Chat, messageId: string): boolean {
  return chat.live().some((run) => run.messageId === messageId && retriedRunId(run.callId) !== null);
}

/**
 * The mail that a run has to leave unread. Retries are read all at once with their notice, by a turn of their
 * own message. After a Stop no such turn comes, so the agent's next one reads them.
 */
export function heldForRetries(chat: Chat, reader: LiveRun): InboxItem[] {
  if (reader.kind !== "root") return [];
  const inbox = chat.inbox.all();
  return inbox.flatMap((notice) => {
    if (notice.body.mail.type !== "retry") return [];
    const ids = new Set(notice.body.mail.retries.map(({ runId }) => runId));
    const reports = inbox.filter(
      ({ body: { mail } }) => mail.type === "subagent_result" && ids.has(mail.result.subagent.runId),
    );
    const isTheirs = reports.every(({ quiet }) => quiet)
      ? reader.agentId === chat.messageOf(notice).root.agentId
      : reader.messageId === notice.messageId;
    const haveEnded = ![...ids].some((id) => chat.liveRun(id));
    return isTheirs && haveEnded ? [] : [notice, ...reports];
  });
}
