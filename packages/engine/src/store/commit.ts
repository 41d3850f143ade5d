import type { Services } from "@retinue/workspace";
import { DatabaseError } from "pg";
import { admissible, admitAll, announceCap, needsLoad } from "../chat/admission.ts";
import { Chat } from "../chat/chat.ts";
import { settle, summarise } from "../chat/settle.ts";
import { stopIfBarred } from "../chat/standing.ts";
import { observe } from "../telemetry/telemetry.ts";
import type { KeptChats } from "./kept-chats.ts";
import { lockChats, lockWorkspaceLoad } from "./read-chat.ts";
import { prepareCommit } from "./write-chat.ts";

/** `apply` returns the way to hand its result to the caller, once the commit has made it true. */
export type Pending = { apply(chat: Chat): () => void; reject(error: unknown): void };

/** Transitions by chat, all of one workspace. With `waitFor` there is only that chat, and its lock is waited for. */
export type Batch = { workspaceId: string; chats: Map<string, Pending[]>; waitFor?: string };

export type Committed = {
  /** Those that could be locked. */
  chats: { chat: Chat; deliveries: (() => void)[]; report(): void }[];
  /** Of the workspace: its runs at work or in line before, and the places taken after, if they were counted. */
  load: { active: number; working: number | null };
  /** Other chats, to be offered the places that are left. */
  offers: Iterable<string>;
};

/** `rolledBack`: nothing was stored, and one of the transitions may be to blame. */
export type Failed = { error: unknown; rolledBack: boolean };

/** One transaction: lock, read, decide, write. */
export async function commit(services: Services, kept: KeptChats, batch: Batch): Promise<Committed | Failed> {
  const { workspaceId, waitFor } = batch;
  const client = await services.db.pool.connect();
  let sent = false;
  try {
    const { snapshots, active } = await lockChats(
      client,
      workspaceId,
      waitFor ? { waitFor } : [...batch.chats.keys()],
      kept,
    );
    const changed = snapshots.map((snapshot) => {
      const chat = new Chat(snapshot);
      const report = observe(services, chat);
      stopIfBarred(chat);
      const deliveries = (batch.chats.get(chat.row.id) ?? []).map((pending) => pending.apply(chat));
      settle(chat);
      return { chat, deliveries, report };
    });

    const chats = changed.map(({ chat }) => chat);
    const wanted = new Map(
      chats.map((chat) => [chat, admissible(chat)] as const).filter((wish) => needsLoad(...wish)),
    );
    const ids = chats.map(({ row }) => row.id);
    const load = wanted.size > 0 && (await lockWorkspaceLoad(client, workspaceId, ids));
    const { working, offers } = load ? admitAll(wanted, chats, load) : { working: null, offers: [] };
    for (const chat of chats) {
      announceCap(chat);
      summarise(chat);
    }

    const send = prepareCommit(workspaceId, chats, working);
    sent = true;
    await (chats.length > 0 ? send(client, kept) : client.query("ROLLBACK"));
    client.release();
    return { chats: changed, load: { active, working }, offers };
  } catch (error) {
    const connected = await client.query("ROLLBACK").then(Boolean, () => false);
    client.release(!connected);
    // Over a connection that broke, the commit may have arrived.
    return { error, rolledBack: connected && (!sent || error instanceof DatabaseError) };
  }
}
