import type { Logger } from "pino";
import { outageReporter } from "../log.ts";
import type { QueueBackend } from "./backends.ts";
import { type Room, startConsumer } from "./consumer.ts";

export type RunJob = {
  runId: string;
  /** Counts the run's wake-ups. BullMQ drops a job whose id it still holds, so each needs a new number. */
  wake: number;
  /** 0 goes first, then 1, 2… */
  priority: number;
};

/** A job only says "look at this run". It may be lost or come twice; leases and retries are the engine's. */
export type RunQueue = {
  /** One round trip. Rejects soon if the server is down. */
  add(jobs: RunJob[]): Promise<void>;
  consume(
    handle: (runId: string) => Promise<void>,
    room: Room,
  ): Promise<{ /** Stops taking jobs and waits for those in hand. */ close(): Promise<void> }>;
};

export function createRunQueue(backend: QueueBackend, log: Logger): RunQueue {
  return {
    async add(jobs) {
      if (jobs.length === 0) return;
      await backend.add(
        jobs.map(({ runId, wake, priority }) => ({
          name: "run",
          data: { id: runId },
          opts: { jobId: `${runId}-${wake}`, priority, removeOnComplete: true, removeOnFail: true },
        })),
      );
    },
    async consume(handle, room) {
      async function handleSafely(runId: string): Promise<void> {
        try {
          await handle(runId);
        } catch (error) {
          log.error({ err: error, runId }, "A job failed.");
        }
      }
      const onError = outageReporter(log, "The job queue is interrupted.");
      return startConsumer(backend, handleSafely, { ...room, onError });
    },
  };
}
