import { withLogContext } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import { jobsOf } from "../chat/priority.ts";
import { type ChatNews, chatTopic, SIGNAL_TOPIC } from "../topics.ts";
import type { Committed } from "./commit.ts";

/**
 * Tells of a commit: the queue, workers, streams, telemetry and the transitions' callers. All of this may be
 * lost to a crash: streams poll, leases are checked, and the sweeper adds missing jobs.
 */
export function announce({ bus, queue, log }: Services, { chats, load }: Committed): void {
  const jobs = jobsOf(
    chats.map(({ chat }) => chat),
    load,
  );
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
