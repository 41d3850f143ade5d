import type { DeltaEvent } from "@retinue/contracts";

// The bus only makes things prompt. Whatever it loses is found in Postgres a moment later.

/** Carries a ChatNews, as JSON. */
export const chatTopic = (conversationId: string) => `chat.${conversationId}`;

/** `lastEventId` says that events were stored; readers fetch them from Postgres. */
export type ChatNews = { lastEventId: number } | { deltas: DeltaEvent[] };

/** Carries a RunSignals, as JSON, to whichever workers hold those runs. */
export const SIGNAL_TOPIC = "signals";

/** Run ids: those that must abort their step, and those with an approved call to start beside it. */
export type RunSignals = { abort: string[]; nudge: string[] };
