import { setImmediate } from "node:timers/promises";
import { notFound, RetinueError } from "@retinue/contracts";
import { withLogContext } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import { type Admission, admissible, admit, announceCap, needsLoad } from "../chat/admission.ts";
import { Chat } from "../chat/chat.ts";
import { settle, summarise } from "../chat/settle.ts";
import { stopIfBarred } from "../chat/standing.ts";
import { observe } from "../telemetry/telemetry.ts";
import { type ChatNews, chatTopic, SIGNAL_TOPIC } from "../topics.ts";
import { type ChatKey, lockChat, lockWorkspaceLoad } from "./read-chat.ts";
import { writeChat } from "./write-chat.ts";

/** `apply` returns the way to hand its result to the caller, once the commit has made it true. */
type Pending = { apply(chat: Chat): () => void; reject(error: unknown): void };

type Committed = { chat: Chat; admission: Admission | null; deliveries: (() => void)[]; report(): void };

/** By process and chat: the transitions that wait while an earlier transaction of that chat is under way. */
const waiting = new WeakMap<Services, Map<string, Pending[]>>();

async function commit(services: Services, key: ChatKey, batch: Pending[]): Promise<Committed> {
  const client = await services.db.pool.connect();
  try {
    await client.query("BEGIN");
    const snapshot = await lockChat(client, key);
    if (!snapshot) throw notFound("chat");
    const chat = new Chat(snapshot);
    const report = observe(services, chat);
    stopIfBarred(chat);
    const deliveries = batch.map((pending) => pending.apply(chat));
    settle(chat);

    const wanting = admissible(chat);
    const load =
      needsLoad(chat, wanting) && (await lockWorkspaceLoad(client, key.workspaceId, key.conversationId));
    const admission = load ? admit(chat, wanting, load) : null;
    announceCap(chat);
    summarise(chat);

    await writeChat(client, chat, admission?.working ?? null);
    await client.query("COMMIT");
    client.release();
    return { chat, admission, deliveries, report };
  } catch (error) {
    await client.query("ROLLBACK").then(
      () => client.release(),
      () => client.release(true),
    );
    throw error;
  }
}

/** Roots go first, since a person is waiting; then the subagents of the workspaces that are least busy. */
function priorityOf(isRoot: boolean, workingInWorkspace: number): number {
  return isRoot ? 0 : Math.ceil(Math.log2(workingInWorkspace + 1));
}

/** All of this may be lost to a crash: streams poll, leases are checked, and the sweeper adds missing jobs. */
async function announce(services: Services, key: ChatKey, { chat, admission }: Committed): Promise<void> {
  const { bus, queue, log } = services;
  const { abort, nudge } = chat.signals;
  if (abort.length + nudge.length > 0) bus.publish(SIGNAL_TOPIC, JSON.stringify(chat.signals));
  if (chat.events.length > 0) {
    bus.publish(
      chatTopic(key.conversationId),
      JSON.stringify({ lastEventId: chat.row.lastEventId } satisfies ChatNews),
    );
  }
  if (admission?.offerTo) {
    transition(services, { ...key, conversationId: admission.offerTo }, () => {}).catch((err) =>
      log.warn({ err }, "Could not offer freed places to the next chat"),
    );
  }

  const working = admission?.working ?? chat.placesHeld;
  const jobs = [...chat.woken]
    .filter((run) => run.job !== null)
    .map((run) => ({ runId: run.id, wake: run.wake, priority: priorityOf(run.kind === "root", working) }));
  if (jobs.length > 0) await queue.add(jobs).catch((err) => log.warn({ err }, "Could not add jobs"));
}

async function runBatch(services: Services, key: ChatKey, batch: Pending[]): Promise<void> {
  let committed: Committed;
  try {
    committed = await commit(services, key, batch);
  } catch (error) {
    if (batch.length === 1) return batch[0]?.reject(error);
    // One transition's failure is not the others'.
    for (const pending of batch) await runBatch(services, key, [pending]);
    return;
  }
  // The chat's next transaction need not wait for the queue.
  void announce(services, key, committed).then(() => {
    for (const deliver of committed.deliveries) deliver();
  });
  committed.report();
}

/**
 * Changes a chat: locks its row, reads its live state, lets `change` decide, and writes in one statement.
 * Transitions that are pending together share a transaction. `change` does no I/O and touches nothing
 * but the chat, since it is run again if that transaction fails.
 */
export function transition<Result>(
  services: Services,
  key: ChatKey,
  change: (chat: Chat) => Result,
): Promise<Result> {
  const chats = waiting.get(services) ?? new Map<string, Pending[]>();
  waiting.set(services, chats);
  const { workspaceId, conversationId } = key;
  const name = `${workspaceId} ${conversationId}`;

  const drain = async (line: Pending[]) => {
    chats.set(name, line);
    do {
      await setImmediate();
      await runBatch(services, key, line.splice(0));
    } while (line.length > 0);
    chats.delete(name);
  };

  return new Promise((resolve, reject) => {
    const apply = (chat: Chat) => {
      const result = change(chat);
      return () => resolve(result);
    };
    const line = chats.get(name);
    if (line) line.push({ apply, reject });
    // The line serves all of the chat's runs, not only the one that began it.
    else void withLogContext({ workspaceId, conversationId }, () => drain([{ apply, reject }]));
  });
}

/** For work on many chats, of which one may be deleted meanwhile. */
export function unlessDeleted(error: unknown): void {
  if (!(error instanceof RetinueError && error.code === "not_found")) throw error;
}
