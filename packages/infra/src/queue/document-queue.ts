import type { Logger } from "pino";
import { newId } from "../id.ts";
import { outageReporter } from "../log.ts";
import type { QueueBackend } from "./backends.ts";
import { startConsumer } from "./consumer.ts";

/** A job only says "look at this document". It may be lost or come twice. */
export type DocumentQueue = {
  /** The lowest priority goes first. */
  add(documentIds: string[], priority: number): Promise<void>;
  /** One job at a time. `handle` must not reject. */
  consume(handle: (documentId: string) => Promise<void>): Promise<{ close(): Promise<void> }>;
  close(): Promise<void>;
};

/** It connects on first use, since most processes never add a document. */
export function createDocumentQueue(open: () => Promise<QueueBackend>, log: Logger): DocumentQueue {
  let opening: Promise<QueueBackend> | undefined;
  function backend(): Promise<QueueBackend> {
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }
  return {
    async add(documentIds, priority) {
      if (documentIds.length === 0) return;
      const jobs = documentIds.map((id) => ({
        name: "document",
        data: { id },
        opts: { jobId: `${id}-${newId()}`, priority, removeOnComplete: true, removeOnFail: true },
      }));
      await (await backend()).add(jobs);
    },
    async consume(handle) {
      const onError = outageReporter(log, "The queue of documents is interrupted.");
      return startConsumer(await backend(), handle, { concurrency: 1, onError });
    },
    async close() {
      await (await opening?.catch(() => null))?.close();
    },
  };
}
