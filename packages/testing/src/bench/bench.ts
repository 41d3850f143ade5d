import { setTimeout as delay } from "node:timers/promises";
import type { Options, Queue } from "./options.ts";
import type { Row } from "./report.ts";
import { now } from "./statistics.ts";

/** What a scenario is given. */
export type Bench = Options & {
  /** Runs when the scenario ends, fails or is interrupted: the latest first. */
  defer(stop: () => Promise<unknown>): void;
};

/** It throws if an answer is wrong. Rows that it has yielded by then are still printed. */
export type Scenario =
  | { sideBySide(bench: Bench): AsyncIterable<Row> }
  | { onEachQueue(bench: Bench, queue: Queue): AsyncIterable<Row> };

const UNTIL_TIMEOUT_MS = 180_000;

export const progress = (text: string) => process.stderr.write(`${text}\n`);

export function expectEqual<Value>(what: string, found: Value, expected: Value): void {
  if (found !== expected) throw new Error(`${what}: expected ${expected}, found ${found}.`);
}

export async function until(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = now() + UNTIL_TIMEOUT_MS;
  while (!(await holds())) {
    if (now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await delay(200);
  }
}

/** Each lane works once, and then again and again while `more` holds. */
export async function inLanes<Result>(
  lanes: number,
  more: () => boolean,
  work: () => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const lane = async () => {
    do results.push(await work());
    while (more());
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  return results;
}

export function repeat<Result>(times: number, lanes: number, work: () => Promise<Result>): Promise<Result[]> {
  let started = 0;
  const counted = () => {
    started += 1;
    return work();
  };
  return inLanes(Math.min(lanes, times), () => started < times, counted);
}

export function lasting(ms: number): () => boolean {
  const end = now() + ms;
  return () => now() < end;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = now();
  await work();
  return now() - startedAt;
}
