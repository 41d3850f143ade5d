const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;

/** The schedule of the Standard Webhooks specification: ten attempts in a little over three days. */
const DELAYS_MS = [
  5 * SECOND_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((n) => n * HOUR_MS),
];
const JITTER = 0.1;
const LONGEST_ASKED_MS = 24 * HOUR_MS;

const OVERLOADED = [429, 502, 504];
const REST_MS = 5 * SECOND_MS;
const LONGEST_REST_MS = HOUR_MS;

/** What a `Retry-After` header asks for, in seconds or as a date. 0 if it asks for nothing that can be read. */
export function askedDelayMs(header: string | null, now: number): number {
  if (!header) return 0;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - now : Number(header) * SECOND_MS;
  return ms > 0 ? Math.min(ms, LONGEST_ASKED_MS) : 0;
}

/** The wait after a delivery's nth failure. Null: that was its last attempt. */
export function retryDelayMs(failures: number, askedMs: number): number | null {
  const delayMs = DELAYS_MS[failures - 1];
  return delayMs === undefined ? null : Math.max(delayMs, askedMs) * (1 + JITTER * Math.random());
}

/** How long the endpoint's other deliveries are held back after a failure. */
export function restMs(status: number | null, askedMs: number): number {
  if (askedMs > 0) return Math.min(askedMs, LONGEST_REST_MS);
  return status !== null && OVERLOADED.includes(status) ? REST_MS : 0;
}
