import type { DeltaEvent } from "@retinue/contracts";
import { withLogContext } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import { type PartialReply, savePartials } from "../store/queries.ts";
import { toJsonb } from "../store/sql.ts";
import { type ChatNews, chatTopic } from "../topics.ts";

const PUBLISH_AFTER_MS = 25;
const SAVE_AFTER_MS = 500;

type Writing = PartialReply & { conversationId: string; published: { text: number; reasoning: number } };

/**
 * Text as the model writes it: coalesced onto the bus, and stored now and then for pages that load in
 * mid-answer. What is unsent when an attempt ends is dropped, since its stored end has the whole text.
 */
export class LiveText {
  readonly #unpublished = new Set<Writing>();
  readonly #unsaved = new Set<Writing>();
  #publishTimer: NodeJS.Timeout | undefined;
  #saveTimer: NodeJS.Timeout | undefined;

  constructor(private readonly services: Services) {}

  open(conversationId: string, runId: string, attemptId: string) {
    const published = { text: 0, reasoning: 0 };
    const writing: Writing = { conversationId, runId, attemptId, text: "", reasoning: "", published };
    return {
      write: (kind: "text" | "reasoning", text: string) => {
        writing[kind] += text;
        this.#unpublished.add(writing);
        this.#unsaved.add(writing);
        this.#publishTimer ??= setTimeout(() => this.#publish(), PUBLISH_AFTER_MS).unref();
        this.#saveSoon();
      },
      close: () => {
        this.#unpublished.delete(writing);
        this.#unsaved.delete(writing);
      },
    };
  }

  #publish(): void {
    this.#publishTimer = undefined;
    const byChat = new Map<string, DeltaEvent[]>();
    for (const writing of this.#unpublished) {
      const { conversationId, runId, attemptId, published } = writing;
      const deltas = byChat.get(conversationId) ?? [];
      byChat.set(conversationId, deltas);
      for (const kind of ["reasoning", "text"] as const) {
        const offset = published[kind];
        const text = writing[kind].slice(offset);
        published[kind] += text.length;
        if (text) deltas.push({ type: `${kind}.delta`, runId, attemptId, offset, text });
      }
    }
    this.#unpublished.clear();
    for (const [conversationId, deltas] of byChat) {
      this.services.bus.publish(chatTopic(conversationId), JSON.stringify({ deltas } satisfies ChatNews));
    }
  }

  #saveSoon(): void {
    // One write serves all of the worker's runs.
    this.#saveTimer ??= setTimeout(() => void withLogContext({}, () => this.#save()), SAVE_AFTER_MS).unref();
  }

  async #save(): Promise<void> {
    const partials = [...this.#unsaved].map(({ attemptId, text, reasoning }) => ({
      attemptId,
      text,
      reasoning,
    }));
    this.#unsaved.clear();
    if (partials.length > 0) {
      const ids = partials.map(({ attemptId }) => attemptId);
      await savePartials(this.services.db.pool, toJsonb(partials), ids).catch((err) =>
        this.services.log.warn({ err }, "Could not store partial replies"),
      );
    }
    this.#saveTimer = undefined;
    if (this.#unsaved.size > 0) this.#saveSoon();
  }
}
