import { setTimeout as delay } from "node:timers/promises";
import type { Job } from "bullmq";
import { newId } from "../id.ts";
import { type JobData, type JobSource, LOCK_MS } from "./backends.ts";

/** How many jobs are asked for at once while every request finds one. The last size repeats. */
const WAVE_SIZES = [1, 2, 16];
const RETRY_DELAY_MS = 250;
/** A server that is down does not hold up a shutdown for longer. */
const CLOSE_PATIENCE_MS = 1000;

type Options = { concurrency: number; onError(error: unknown): void };

function orGiveUp(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, delay(CLOSE_PATIENCE_MS, undefined, { ref: false })]);
}

/**
 * BullMQ's own loop fetches one job per round trip, which starts a team of subagents one after another.
 * This one waits for a first job and then fetches the rest in waves. `handle` must not reject.
 */
export function startConsumer(
  source: JobSource,
  handle: (id: string) => Promise<void>,
  { concurrency, onError }: Options,
): { close(): Promise<void> } {
  const token = newId();
  const inHand = new Map<Job<JobData>, Promise<void>>();
  const finishing = new Set<Promise<unknown>>();
  let onPlaceFreed = () => {};
  let closing: Promise<void> | undefined;

  function finish(step: Promise<unknown>): void {
    const settled = step.catch(onError).finally(() => finishing.delete(settled));
    finishing.add(settled);
  }

  async function take(block: boolean): Promise<boolean> {
    const job = await source.worker.getNextJob(token, { block });
    if (!job) return false;
    if (closing) {
      finish(job.moveToWait(token));
      return false;
    }
    const handled = handle(job.data.id).then(() => {
      inHand.delete(job);
      onPlaceFreed();
      finish(job.moveToCompleted(undefined, token, false));
    });
    inHand.set(job, handled);
    return true;
  }

  async function takeWave(streak: number): Promise<boolean> {
    const size = Math.min(WAVE_SIZES[streak] ?? Math.max(...WAVE_SIZES), concurrency - inHand.size);
    const results = await Promise.allSettled(Array.from({ length: size }, () => take(streak === 0)));
    const failed = results.find((result) => result.status === "rejected");
    if (failed && !closing) {
      onError(failed.reason);
      await delay(RETRY_DELAY_MS);
    }
    return results.every((result) => result.status === "fulfilled" && result.value);
  }

  async function fetchUntilClosed(): Promise<void> {
    let streak = 0;
    while (!closing) {
      if (inHand.size < concurrency) streak = (await takeWave(streak)) ? streak + 1 : 0;
      else await new Promise<void>((resolve) => (onPlaceFreed = resolve));
    }
  }

  const fetching = fetchUntilClosed();
  const renewal = setInterval(() => {
    const ids = [...inHand.keys()].flatMap((job) => job.id ?? []);
    if (ids.length > 0)
      source.worker
        .extendJobLocks(
          ids,
          ids.map(() => token),
          LOCK_MS,
        )
        .catch(onError);
  }, LOCK_MS / 3);

  async function close(): Promise<void> {
    await orGiveUp(
      source
        .interrupt()
        .then(() => fetching)
        .catch(onError),
    );
    await Promise.all(inHand.values());
    clearInterval(renewal);
    await orGiveUp(Promise.all(finishing));
    await orGiveUp(source.close());
  }

  return {
    close() {
      closing ??= close();
      onPlaceFreed();
      return closing;
    },
  };
}
