import {
  type ChatEvent,
  type EventOf,
  hasEnded,
  type NewMessage,
  type Run,
  type RunStatus,
} from "@retinue/contracts";
import type { Actor } from "@retinue/workspace";
import { getConversation, getRun, sendMessage, streamEvents } from "../../index.ts";

/** A chat as a page sees it: through its event stream. */
export class WatchedChat {
  readonly events: ChatEvent[] = [];
  readonly #watching = new AbortController();
  readonly #waiters = new Set<() => void>();
  readonly #followed: Promise<void>;

  constructor(
    readonly actor: Actor,
    readonly id: string,
    after = 0,
  ) {
    this.#followed = this.#follow(after);
  }

  async #follow(after: number): Promise<void> {
    for await (const events of await streamEvents(this.actor, this.id, {
      after,
      signal: this.#watching.signal,
    })) {
      this.events.push(...events);
      for (const check of this.#waiters) check();
    }
  }

  async close(): Promise<void> {
    this.#watching.abort();
    await this.#followed;
  }

  /** Resolves with the first truthy value that `look` gives, as events arrive. */
  until<Found>(look: () => Found | undefined | false): Promise<Found> {
    return new Promise((resolve) => {
      const check = () => {
        const found = look();
        if (!found) return;
        this.#waiters.delete(check);
        resolve(found);
      };
      this.#waiters.add(check);
      check();
    });
  }

  all<Type extends ChatEvent["type"]>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** The `nth` event of a type, counted from 1, once it has arrived. */
  event<Type extends ChatEvent["type"]>(type: Type, nth = 1): Promise<EventOf<Type>> {
    return this.until(() => this.all(type)[nth - 1]);
  }

  statusOf(runId: string): RunStatus | undefined {
    return this.all("run.status").findLast((event) => event.runId === runId)?.status;
  }

  /** The id of the first run of an agent, once it has reached `status`. */
  reaches(name: string, status: RunStatus): Promise<string> {
    return this.until(() => {
      const ids = this.all("run.created").flatMap((event) => (event.name === name ? [event.runId] : []));
      return this.all("run.status").find((event) => event.status === status && ids.includes(event.runId))
        ?.runId;
    });
  }

  liveText(runId: string): string {
    return this.events
      .map((event) => (event.type === "text.delta" && event.runId === runId ? event.text : ""))
      .join("");
  }

  /** The most that were ever running at once. */
  mostAtOnce(kind: "subagents" | "roots" = "subagents"): number {
    const running = new Set<string>();
    let most = 0;
    for (const { runId, status, parentRunId } of this.all("run.status")) {
      if ((parentRunId === null) === (kind === "roots") && status === "running") running.add(runId);
      else running.delete(runId);
      most = Math.max(most, running.size);
    }
    return most;
  }

  async send(text: string, rest: Partial<NewMessage> = {}): Promise<string> {
    return (await sendMessage(this.actor, this.id, { text, fileIds: [], ...rest })).runId;
  }

  async ended(runId: string): Promise<Run> {
    await this.until(() => hasEnded(this.statusOf(runId) ?? "queued"));
    return getRun(this.actor, runId);
  }

  async ask(text: string, rest?: Partial<NewMessage>): Promise<Run> {
    return this.ended(await this.send(text, rest));
  }

  /** Resolves once the chat is idle after all that has been stored so far. */
  async idle(): Promise<void> {
    await this.idleAfter((await getConversation(this.actor, this.id)).lastEventId);
  }

  async idleAfter(lastEventId: number): Promise<void> {
    if (lastEventId > 0)
      await this.until(() => this.all("conversation.idle").some(({ id }) => id >= lastEventId));
  }
}
