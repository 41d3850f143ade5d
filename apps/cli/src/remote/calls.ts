import { setTimeout as delay } from "node:timers/promises";
import { type ErrorCode, type Page, RetinueError } from "@retinue/contracts";
import { tell } from "./output.ts";

const PASSING_FAULTS: ErrorCode[] = ["unavailable", "internal", "rate_limited"];
const PATIENCE_MS = 120_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
const GRACE_MS = 10_000;

export async function everyPage<Item>(
  page: (query: { cursor?: string; limit: number }) => Promise<Page<Item>>,
  most = Number.POSITIVE_INFINITY,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const next = await page({ cursor, limit: Math.min(most - items.length, 200) });
    items.push(...next.items);
    cursor = next.nextCursor ?? undefined;
  } while (cursor && items.length < most);
  return items;
}

/** Outlasts a restart or a rate limit. Only for a call that is safe to repeat. */
export async function patiently<Result>(
  call: () => Promise<Result>,
  signal: AbortSignal,
  note: (line: string) => void = tell,
): Promise<Result> {
  const giveUpAtMs = Date.now() + PATIENCE_MS;
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      const passing = error instanceof RetinueError && PASSING_FAULTS.includes(error.code);
      if (!passing || Date.now() > giveUpAtMs) throw error;
      if (failures === 0) note(`${error.message} Trying again…`);
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
      await delay(Math.max(pauseMs, (error.retryAfterSeconds ?? 0) * 1000), null, { signal });
    }
  }
}

/** Aborts a while after `stop`: time to finish starting something, and then to stop it. */
export function graceAfter(stop: AbortSignal): AbortSignal {
  const grace = new AbortController();
  const late = new RetinueError("unavailable", "The instance did not answer in time.");
  stop.addEventListener("abort", () => setTimeout(() => grace.abort(late), GRACE_MS).unref());
  return grace.signal;
}
