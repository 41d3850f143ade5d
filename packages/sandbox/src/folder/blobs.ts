import { createHash } from "node:crypto";
import { isFullDisk, RetinueError } from "@retinue/contracts";
import type { BlobStore } from "@retinue/infra";
import pRetry from "p-retry";

type Chunks = AsyncIterable<Uint8Array>;

/** The blob store of one workspace. After an outage a call starts over, so its function may run again. */
export type Blobs = {
  put(source: Uint8Array | (() => Chunks)): Promise<{ hash: string; size: number }>;
  /** The chunks end in `not_found` unless they were the very bytes of that hash. */
  read<T>(hash: string, use: (chunks: Chunks) => Promise<T>): Promise<T>;
};

const RETRIES = { retries: Number.POSITIVE_INFINITY, minTimeout: 100, maxTimeout: 500, maxRetryTime: 60_000 };

/** Hides the system's code too, by which a store that is missing would pass for a file that a command removed. */
function asOutage(cause: unknown): never {
  if (cause instanceof RetinueError) throw cause;
  throw new RetinueError(
    "unavailable",
    "The server's file storage cannot be reached. Try again; if it lasts, ask the operator to check it.",
    { cause },
  );
}

export function patientBlobs(store: BlobStore, workspaceId: string, isGivenUp: () => boolean): Blobs {
  const patiently = <T>(attempt: () => Promise<T>) =>
    pRetry(attempt, {
      ...RETRIES,
      shouldRetry: ({ error }) =>
        error instanceof RetinueError && error.code === "unavailable" && !isFullDisk(error) && !isGivenUp(),
    });

  async function* checked(hash: string): Chunks {
    const digest = createHash("sha256");
    try {
      for await (const chunk of await store.open(workspaceId, hash)) {
        digest.update(chunk);
        yield chunk;
      }
    } catch (error) {
      asOutage(error);
    }
    if (digest.digest("hex") !== hash) throw new RetinueError("not_found", "The stored file is damaged.");
  }

  return {
    put: (source) =>
      patiently(() =>
        store.put(workspaceId, source instanceof Uint8Array ? source : source()).catch(asOutage),
      ),
    read: (hash, use) => patiently(() => use(checked(hash))),
  };
}
