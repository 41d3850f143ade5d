import { setImmediate } from "node:timers/promises";
import { notFound, RetinueError } from "@retinue/contracts";
import { withLogContext } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import pLimit from "p-limit";
import type { Chat } from "../chat/chat.ts";
import { announce } from "./announce.ts";
import { type Batch, commit, type Failed, type Pending } from "./commit.ts";
import { KeptChats } from "./kept-chats.ts";
import type { ChatKey } from "./read-chat.ts";

const CHATS_PER_TRANSACTION = 32;
/** Each holds a connection while it waits, and a frozen process may have locked more chats than a pool has. */
const APART_AT_ONCE = 3;

/**
 * A workspace's transitions in one process. They take turns anyway, at its counter of places, so all that
 * come while one transaction is under way share the next.
 */
class Line {
  readonly #waiting = new Map<string, Pending[]>();
  /** Chats that have left the line for a transaction of their own. Their later transitions wait for it. */
  readonly #apart = new Set<string>();
  readonly #limitApart = pLimit(APART_AT_ONCE);
  #draining = false;

  constructor(
    private readonly services: Services,
    private readonly process: Process,
    private readonly workspaceId: string,
  ) {}

  add(conversationId: string, pending: Pending): void {
    const earlier = this.#waiting.get(conversationId);
    if (earlier) earlier.push(pending);
    else this.#waiting.set(conversationId, [pending]);
    this.#start();
  }

  #start(): void {
    if (this.#draining) return;
    this.#draining = true;
    // The line serves all of the workspace's runs, not only the one that began it.
    void withLogContext({ workspaceId: this.workspaceId }, () => this.#drain());
  }

  async #drain(): Promise<void> {
    for (;;) {
      await setImmediate();
      const chats = new Map<string, Pending[]>();
      for (const [id, pendings] of this.#waiting) {
        if (this.#apart.has(id)) continue;
        this.#waiting.delete(id);
        if (chats.set(id, pendings).size === CHATS_PER_TRANSACTION) break;
      }
      if (chats.size === 0) break;
      // Neither a chat that is locked elsewhere nor one transition's failure holds up the others.
      const failed = await this.#commit({ chats });
      for (const [id, pendings] of chats) {
        if (!failed || (failed.rolledBack && chats.size + pendings.length > 2))
          void this.#goApart(id, pendings);
        else for (const pending of pendings) pending.reject(failed.error);
      }
    }
    this.#draining = false;
    if (this.#apart.size === 0) this.process.lines.delete(this.workspaceId);
  }

  async #goApart(id: string, pendings: Pending[]): Promise<void> {
    this.#apart.add(id);
    await this.#limitApart(() => this.#commitAlone(id, pendings));
    this.#apart.delete(id);
    this.#start();
  }

  async #commitAlone(id: string, pendings: Pending[]): Promise<void> {
    const chats = new Map([[id, pendings]]);
    const failed = await this.#commit({ chats, waitFor: id });
    if (chats.size === 0) return;
    if (failed?.rolledBack && pendings.length > 1) {
      for (const pending of pendings) await this.#commitAlone(id, [pending]);
    } else {
      for (const pending of pendings) pending.reject(failed ? failed.error : notFound("chat"));
    }
  }

  /** Takes the chats that it committed out of the batch. */
  async #commit(batch: Omit<Batch, "workspaceId">): Promise<Failed | null> {
    const { services, workspaceId } = this;
    const outcome = await commit(services, this.process.kept, { ...batch, workspaceId }).catch(
      (error: unknown): Failed => ({ error, rolledBack: false }),
    );
    if ("error" in outcome) return outcome;
    for (const { chat } of outcome.chats) batch.chats.delete(chat.row.id);
    announce(services, outcome);
    for (const conversationId of outcome.offers) {
      transition(services, { workspaceId, conversationId }, () => {}).catch((err) =>
        services.log.warn({ err }, "Could not offer freed places to the next chat"),
      );
    }
    return null;
  }
}

type Process = { lines: Map<string, Line>; kept: KeptChats };

const processes = new WeakMap<Services, Process>();

/**
 * Changes a chat: locks its row, reads its live state, lets `change` decide, and writes in one statement.
 * Transitions that are pending together share a transaction. `change` does no I/O and touches nothing
 * but the chat, since it is run again if that transaction is rolled back.
 */
export function transition<Result>(
  services: Services,
  { workspaceId, conversationId }: ChatKey,
  change: (chat: Chat) => Result,
): Promise<Result> {
  const process = processes.get(services) ?? { lines: new Map<string, Line>(), kept: new KeptChats() };
  processes.set(services, process);
  const line = process.lines.get(workspaceId) ?? new Line(services, process, workspaceId);
  process.lines.set(workspaceId, line);

  return new Promise((resolve, reject) => {
    const apply = (chat: Chat) => {
      const result = change(chat);
      return () => resolve(result);
    };
    line.add(conversationId, { apply, reject });
  });
}

/** For work on many chats, of which one may be deleted meanwhile. */
export function unlessDeleted(error: unknown): void {
  if (!(error instanceof RetinueError && error.code === "not_found")) throw error;
}
