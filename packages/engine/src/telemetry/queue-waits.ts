import type { Chat } from "../chat/chat.ts";

export type QueueWait = { waitingFor: "place" | "worker"; ms: number };

/** Call it on a chat as it was read. What it returns gives the waits that the transaction has ended since. */
export function watchQueue(chat: Chat): () => QueueWait[] {
  const before = new Map(
    chat.live().map(({ id, status, admitted, queuedAt }) => [id, { status, admitted, queuedAt }]),
  );
  const wait = (waitingFor: QueueWait["waitingFor"], runId: string): QueueWait => {
    const run = before.get(runId);
    return { waitingFor, ms: run?.status === "queued" ? Math.max(0, chat.now - run.queuedAt) : 0 };
  };
  return () => [
    ...chat.working().flatMap(({ id }) => (before.get(id)?.admitted ? [] : wait("place", id))),
    ...chat.events.flatMap((event) =>
      event.type === "run.status" && event.status === "running" ? wait("worker", event.runId) : [],
    ),
  ];
}
