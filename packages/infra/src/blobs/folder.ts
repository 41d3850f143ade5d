import { mkdir, open, readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { newId } from "../id.ts";
import {
  ABANDONED_AFTER_MS,
  type BlobStore,
  checked,
  explainFullDisk,
  measure,
  missing,
  SAFE_NAME,
  type Source,
  type StoredBlob,
} from "./store.ts";

/** Longer than the step of any file system's clock. */
const SETTLED_AFTER_MS = 3000;
const HASH = /^[0-9a-f]{64}$/;

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

function zeroIfGone(error: unknown): number {
  if (hasCode(error, "ENOENT")) return 0;
  throw error;
}

function nullIfGone(error: unknown): null {
  if (hasCode(error, "ENOENT")) return null;
  throw error;
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

/** Drafts of processes that were killed in mid-write. Recent ones may be another process's work in hand. */
async function removeAbandoned(draftsDir: string): Promise<void> {
  for (const name of await readdir(draftsDir)) {
    const path = join(draftsDir, name);
    const draft = await stat(path).catch(() => null);
    if (draft && Date.now() - draft.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
  }
}

export async function openFolderBlobs(root: string): Promise<BlobStore> {
  const draftsDir = join(root, ".drafts");
  await mkdir(draftsDir, { recursive: true, mode: 0o700 });
  await removeAbandoned(draftsDir);

  function pathOf(...names: [workspaceId: string] | [workspaceId: string, hash: string]): string {
    return join(root, ...names.map(checked));
  }

  async function store(workspaceId: string, source: Source, maxBytes: number, draft: string) {
    const { hash, size } = await measure(source, maxBytes, (chunks) =>
      writeFile(draft, chunks, { mode: 0o600 }),
    );
    // Its age counts from now, however long ago its last byte came.
    await utimes(draft, new Date(), new Date());
    await flush(draft);
    const path = pathOf(workspaceId, hash);
    if (await mkdir(dirname(path), { recursive: true, mode: 0o700 })) await flush(root);
    await rename(draft, path);
    await flush(dirname(path));
    return { hash, size };
  }

  /** Blobs never change, so a sum holds for as long as their folder's time does. */
  const sums = new Map<string, { mtimeMs: number; bytes: number }>();

  async function storedBytes(workspaceId: string): Promise<number> {
    const folder = pathOf(workspaceId);
    const startedAt = Date.now();
    const { mtimeMs } = await stat(folder);
    const known = sums.get(workspaceId);
    if (known?.mtimeMs === mtimeMs) return known.bytes;
    let bytes = 0;
    for (const hash of await readdir(folder))
      bytes += await stat(join(folder, hash)).then(({ size }) => size, zeroIfGone);
    if (startedAt - mtimeMs > SETTLED_AFTER_MS) sums.set(workspaceId, { mtimeMs, bytes });
    return bytes;
  }

  /**
   * A `put` can replace a blob between the look at its age and its removal. So it is first moved aside, to
   * `<hash>.<id>`, where nothing replaces it, and judged there. One that a crash left aside is judged again.
   */
  async function prune(workspaceId: string, keep: ReadonlySet<string>, writtenBefore: Date): Promise<void> {
    const folder = pathOf(workspaceId);
    async function isOld(path: string): Promise<boolean> {
      const blob = await stat(path).catch(nullIfGone);
      return blob !== null && blob.mtime < writtenBefore;
    }
    for (const name of (await readdir(folder).catch(nullIfGone)) ?? []) {
      const [hash = name, id = newId()] = name.split(".");
      const [path, aside] = [join(folder, hash), join(folder, `${hash}.${id}`)];
      if (name === hash) {
        if (keep.has(hash) || !(await isOld(path))) continue;
        await rename(path, aside).catch(nullIfGone);
      }
      if (!keep.has(hash) && (await isOld(aside))) await rm(aside, { force: true });
      else await rename(aside, path).catch(nullIfGone);
    }
  }

  /** A blob that is not in its place may be aside, or just back from there. */
  async function openAside(workspaceId: string, hash: string) {
    const folder = pathOf(workspaceId);
    for (const name of await readdir(folder)) {
      const file = name.startsWith(`${hash}.`) && (await open(join(folder, name), "r").catch(nullIfGone));
      if (file) return file;
    }
    return open(pathOf(workspaceId, hash), "r");
  }

  async function sizeOf(workspaceId: string, hash: string): Promise<number> {
    const inPlace = await stat(pathOf(workspaceId, hash)).catch(nullIfGone);
    if (inPlace) return inPlace.size;
    const file = await openAside(workspaceId, hash);
    return (await file.stat().finally(() => file.close())).size;
  }

  async function workspaceIds(): Promise<string[]> {
    const entries = await readdir(root, { withFileTypes: true });
    return entries.filter((entry) => !entry.isFile() && SAFE_NAME.test(entry.name)).map(({ name }) => name);
  }

  async function* list(only?: string): AsyncIterable<StoredBlob> {
    for (const workspaceId of only === undefined ? await workspaceIds() : [only]) {
      const names = (await readdir(pathOf(workspaceId)).catch(nullIfGone)) ?? [];
      for (const hash of new Set(names.map((name) => name.replace(/\..*/, "")))) {
        const size = HASH.test(hash) ? await sizeOf(workspaceId, hash).catch(nullIfGone) : null;
        if (size !== null) yield { workspaceId, hash, size };
      }
    }
  }

  return {
    list,
    prune,
    storedBytes: (workspaceId) => storedBytes(workspaceId).catch(zeroIfGone),
    async put(workspaceId, source, { maxBytes = Number.POSITIVE_INFINITY } = {}) {
      const draft = join(draftsDir, newId());
      try {
        return await store(workspaceId, source, maxBytes, draft);
      } catch (cause) {
        await rm(draft, { force: true });
        throw explainFullDisk(cause);
      }
    },
    async removeAll(workspaceId) {
      await rm(pathOf(workspaceId), { recursive: true, force: true, maxRetries: 3 });
    },
    async open(workspaceId, hash) {
      try {
        const file = await open(pathOf(workspaceId, hash), "r").catch(nullIfGone);
        return (file ?? (await openAside(workspaceId, hash))).createReadStream();
      } catch (cause) {
        throw hasCode(cause, "ENOENT") ? missing(cause) : cause;
      }
    },
  };
}
