import { RateLimiterPostgres } from "rate-limiter-flexible";
import type { Services } from "../services.ts";

const WINDOW_SECONDS = 60;

/**
 * Counts a request of a key, in a window that its first request opens. Gives null if the request fits,
 * and otherwise the time until the window ends.
 */
export async function countRequest(
  { db }: Services,
  key: { id: string; requestsPerMinute: number },
): Promise<{ waitMs: number } | null> {
  // It holds no state of its own, so one for each request always has the tier's present limit.
  const limiter = new RateLimiterPostgres({
    storeClient: db.pool,
    storeType: "pool",
    tableName: "RateLimit",
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: "requests",
    points: key.requestsPerMinute,
    duration: WINDOW_SECONDS,
  });
  const { consumedPoints, msBeforeNext } = await limiter.penalty(key.id);
  if (consumedPoints <= key.requestsPerMinute) return null;
  // Refused requests must not use up the room that a higher tier would give.
  await limiter.reward(key.id);
  return { waitMs: msBeforeNext };
}
