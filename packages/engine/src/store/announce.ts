import { withLogContext } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import { type ChatNews, chatTopic, SIGNAL_TOPIC } from "../topics.ts";
import type { Committed } from "./commit.ts";

/** Roots go first, since a person is waiting; then the subagents of the workspaces that are least busy. */
function jobsOf(chat: Chat, workingInWorkspace: number) {
  const busyness = Math.ceil(Math.log2(workingInWorkspace + 1));
  return [...chat.woken]
    .filter((run) => run.job !== null)
    .map((run) => ({ runId: run.id, wake: run.wake, priority: run.kind === "root" ? 0 : busyness }));
}

/**
 * Tells of a commit: the queue, workers, streams, telemetry and the transitions' callers. All of this may be
 * lost to a crash: streams poll, leases are checked, and the sweeper adds missing jobs.
 */
export function announce({ bus, queue, log }: Services, { chats, working }: Committed): void {
  const jobs = chats.flatMap(({ chat }) => jobsOf(chat, working ?? chat.placesHeld));
  const added = queue.add(jobs).catch((err) => log.warn({ err }, "Could not add jobs"));

  for (const { chat, deliveries, report } of chats) {
    const { id: conversationId, workspaceId, lastEventId } = chat.row;
    const { abort, nudge } = chat.signals;
    if (abort.length + nudge.length > 0) bus.publish(SIGNAL_TOPIC, JSON.stringify(chat.signals));
    if (chat.events.length > 0)
      bus.publish(chatTopic(conversationId), JSON.stringify({ lastEventId } satisfies ChatNews));
    withLogContext({ workspaceId, conversationId }, report);

    const deliver = () => {
      for (const delivery of deliveries) delivery();
    };
    // A caller that is about to exit, such as a worker that hands over, stays until its jobs are added.
    if (chat.woken.size > 0) void added.then(deliver);
    else deliver();
  }
}
