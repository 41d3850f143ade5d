import type { DeltaEvent } from "@retinue/contracts";

// The bus only makes things prompt. Whatever it loses is found in Postgres a moment later.

/** Carries a ChatNews, as JSON. */
export const chatTopic = (conversationId: string) => `chat.${conversationId}`;

/** `lastEventId` says that events were stored; readers fetch them from Postgres. */
export type ChatNews = { lastEventId: number } | { deltas: DeltaEvent[] };

/** Carries the ids of stopped runs, separated by spaces, to whichever workers hold them. */
export const ABORT_TOPIC = "abort";
