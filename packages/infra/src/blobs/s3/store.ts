import { LRUCache } from "lru-cache";
import type { BucketSettings } from "../../config/bucket.ts";
import type { BlobStore } from "../store.ts";
import { AT_ONCE, connect, deleteObjects, type Patience } from "./bucket.ts";
import { type Copy, copiesOf, folderOf, isSuperseded, listBlobs } from "./copies.ts";
import { download } from "./download.ts";
import { failedWith } from "./errors.ts";
import { recordedKeys } from "./keys.ts";
import { abortAbandoned, upload } from "./upload.ts";

const SUM_LASTS_MS = 5 * 60_000;

/** Not every key may list uploads, nor every server. A bucket's lifecycle rule does the same job. */
function unlessRefused(error: unknown): void {
  if (!failedWith(error, /^HTTP (403|405|501)$/)) throw error;
}

/** Rejects, in a sentence, if the bucket cannot be used now. Later outages are ridden out. */
export async function openBucketBlobs(
  settings: BucketSettings,
  draftsDir: string,
  patience: Patience,
): Promise<BlobStore> {
  const atStart = connect(settings, AT_ONCE);
  try {
    await recordedKeys(atStart);
    await abortAbandoned(atStart, "").catch(unlessRefused);
  } finally {
    atStart.client.destroy();
  }
  const bucket = connect(settings, patience);
  /** A chore that a later `prune` does too must not keep a `put` waiting through an outage. */
  const inPassing = connect(settings, { ...patience, outageMs: 0 });

  const sums = new LRUCache<string, { bytes: number }>({
    max: 10_000,
    ttl: SUM_LASTS_MS,
    ignoreFetchAbort: true,
    async fetchMethod(workspaceId) {
      let bytes = 0;
      for await (const [{ size }] of listBlobs(bucket, folderOf(workspaceId))) bytes += size;
      return { bytes };
    },
  });

  async function dropOlderCopies(workspaceId: string, hash: string, key: string): Promise<void> {
    const copies = await copiesOf(inPassing, workspaceId, hash);
    const sum = sums.peek(workspaceId);
    if (sum && copies[0]?.key === key) sum.bytes += copies[0].size;
    const older = copies.filter((copy) => isSuperseded(copy, copies));
    await deleteObjects(
      inPassing,
      older.map((copy) => copy.key),
    );
  }

  async function remove(workspaceId: string, goes: (copy: Copy) => boolean): Promise<void> {
    const folder = folderOf(workspaceId);
    async function* keys() {
      for await (const copies of listBlobs(bucket, folder))
        for (const copy of copies) if (goes(copy) || isSuperseded(copy, copies)) yield copy.key;
    }
    await deleteObjects(bucket, keys()).finally(() => sums.delete(workspaceId));
    await abortAbandoned(bucket, folder).catch(unlessRefused);
  }

  return {
    async put(workspaceId, source, { maxBytes = Number.POSITIVE_INFINITY } = {}) {
      const { key, hash, size } = await upload(bucket, { workspaceId, source, maxBytes, draftsDir });
      await dropOlderCopies(workspaceId, hash, key).catch(() => sums.delete(workspaceId));
      return { hash, size };
    },
    open: (workspaceId, hash) => download(bucket, workspaceId, hash),
    async *list(only) {
      for await (const [{ workspaceId, hash, size }] of listBlobs(
        bucket,
        only === undefined ? "" : folderOf(only),
      ))
        yield { workspaceId, hash, size };
    },
    prune: (workspaceId, keep, writtenBefore) =>
      remove(
        workspaceId,
        ({ hash, writtenAtMs }) => !keep.has(hash) && writtenAtMs < writtenBefore.getTime(),
      ),
    removeAll: (workspaceId) => remove(workspaceId, () => true),
    storedBytes: async (workspaceId) => (await sums.forceFetch(workspaceId)).bytes,
  };
}
