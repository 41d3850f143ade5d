import { expect, test } from "vitest";
import { askedDelayMs, restMs, retryDelayMs } from "./schedule.ts";

const HOUR_MS = 3_600_000;

test("retries follow the specification's schedule, each up to a tenth later, and end after ten attempts", () => {
  const seconds = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
  for (const [index, delay] of seconds.entries()) {
    const drawn = Array.from({ length: 20 }, () => Number(retryDelayMs(index + 1, 0)) / 1000);
    expect(Math.min(...drawn)).toBeGreaterThanOrEqual(delay);
    expect(Math.max(...drawn)).toBeLessThanOrEqual(delay * 1.1);
    expect(new Set(drawn).size).toBeGreaterThan(1);
  }
  expect(retryDelayMs(10, HOUR_MS)).toBeNull();
});

test.each([
  ["120", 120_000],
  ["Thu, 01 Jan 2026 01:00:00 GMT", HOUR_MS],
  ["Wed, 31 Dec 2025 23:00:00 GMT", 0],
  ["1e99", 24 * HOUR_MS],
  ["-5", 0],
  ["soon", 0],
  [null, 0],
])("Retry-After %s asks for %d ms", (header, ms) => {
  expect(askedDelayMs(header, Date.UTC(2026, 0, 1))).toBe(ms);
});

test("an endpoint rests only if it asks to or seems overloaded, and for an hour at most", () => {
  expect([429, 502, 504, 500, null].map((status) => restMs(status, 0))).toEqual([5000, 5000, 5000, 0, 0]);
  expect([restMs(503, 60_000), restMs(503, 5 * HOUR_MS)]).toEqual([60_000, HOUR_MS]);
});
