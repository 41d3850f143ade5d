import { createHash } from "node:crypto";
import type { Readable } from "node:stream";
import { isFullDisk, RetinueError } from "@retinue/contracts";

export type Source = Uint8Array | AsyncIterable<Uint8Array>;

export type StoredBlob = { workspaceId: string; hash: string; size: number };

/**
 * Bytes under their SHA-256, apart for each workspace. What `put` has returned survives a power cut: in a bucket,
 * only if its server flushes before it answers.
 */
export type BlobStore = {
  put(
    workspaceId: string,
    source: Source,
    options?: { maxBytes?: number },
  ): Promise<{ hash: string; size: number }>;
  /** The stream gives every byte or fails. */
  open(workspaceId: string, hash: string): Promise<Readable>;
  /** Every workspace's blobs, or one's. Those that come or go meanwhile may be left out. */
  list(workspaceId?: string): AsyncIterable<StoredBlob>;
  /** Removes the blobs that are not in `keep`, unless they were put again since `writtenBefore`. */
  prune(workspaceId: string, keep: ReadonlySet<string>, writtenBefore: Date): Promise<void>;
  removeAll(workspaceId: string): Promise<void>;
  /** In a bucket, other processes' changes can take some minutes to count. */
  storedBytes(workspaceId: string): Promise<number>;
};

/** An unfinished write that is older belongs to a process that was killed. */
export const ABANDONED_AFTER_MS = 24 * 60 * 60_000;
export const SAFE_NAME = /^[\w-]+$/;

export function checked(name: string): string {
  if (SAFE_NAME.test(name)) return name;
  throw new RetinueError("invalid_input", "This is not the name of a stored file.");
}

export function missing(cause?: unknown): RetinueError {
  return new RetinueError("not_found", "This file's content is missing from the server's storage.", {
    cause,
  });
}

export function explainFullDisk(cause: unknown): unknown {
  const message =
    "The server's disk is full, so the file was not saved. Ask the operator to free some space.";
  return isFullDisk(cause) ? new RetinueError("unavailable", message, { cause }) : cause;
}

function tooLarge(maxBytes: number): RetinueError {
  const megabytes = maxBytes / 1024 / 1024;
  const limit = Number.isInteger(megabytes) ? `${megabytes} MB` : `${maxBytes.toLocaleString("en")} bytes`;
  return new RetinueError("too_large", `This file is larger than the limit of ${limit}.`);
}

/** Hashes and counts the chunks that `write` draws, and fails at the first that passes the limit. */
export async function measure(
  source: Source,
  maxBytes: number,
  write: (chunks: AsyncIterable<Uint8Array>) => Promise<unknown>,
): Promise<{ hash: string; size: number }> {
  const digest = createHash("sha256");
  let size = 0;
  async function* chunks() {
    for await (const chunk of source instanceof Uint8Array ? [source] : source) {
      size += chunk.byteLength;
      if (size > maxBytes) throw tooLarge(maxBytes);
      digest.update(chunk);
      yield chunk;
    }
  }
  await write(chunks());
  return { hash: digest.digest("hex"), size };
}
