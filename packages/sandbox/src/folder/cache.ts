import { createHash, randomUUID } from "node:crypto";
import { chmod, mkdir, readdir, readlink, stat, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import { MB } from "../limits.ts";
import { type Folder, removeTree } from "./folder.ts";
import { codeOf, nullIfGone } from "./pinned.ts";

const IDLE_MS = 30 * 60_000;
const IDLE_FOLDERS = 500;
const IDLE_BYTES = 4096 * MB;
/** A worker on another machine cannot be asked whether it lives, so each touches its folder at every sweep. */
const SILENT_WORKER_MS = 60 * 60_000;

type Slot = { key: string; folder: Folder; inTurn: LimitFunction; users: number; usedAt: number };

export type Lease = {
  folder: Folder;
  /** Runs one task at a time among all who share the folder. */
  inTurn: LimitFunction;
  /** With `discard`, the folder holds things that are not worth the disk, and goes at once. */
  release(options?: { discard: boolean }): Promise<void>;
};

export type FolderCache = {
  /** Holds all of this worker's folders. */
  directory: string;
  /** Only read-only folders are shared. Any other that is still in use is left alone, and a new one made. */
  lease(key: string, options: Pick<Folder, "owner" | "holdsLinks"> & { shared: boolean }): Lease;
  sweep(nowMs: number): Promise<void>;
  close(): Promise<void>;
};

export async function openFolderCache(dataDir: string): Promise<FolderCache> {
  const parent = join(dataDir, "sandboxes");
  const machine = await machineTag();
  const directory = join(parent, `${machine}-${process.pid}-${randomUUID().slice(0, 8)}`);
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const slots = new Set<Slot>();

  async function evict(doomed: Slot[]): Promise<void> {
    for (const slot of doomed) slots.delete(slot);
    for (const slot of doomed) await removeTree(slot.folder.base);
  }

  async function announce(): Promise<void> {
    await mkdir(directory, { recursive: true });
    await chmod(directory, 0o711);
    await utimes(directory, new Date(), new Date());
  }

  await announce();
  return {
    directory,
    lease(key, { shared, owner, holdsLinks }) {
      let slot = [...slots].find((each) => each.key === key && (shared || each.users === 0));
      if (!slot) {
        const base = join(directory, randomUUID());
        const folder = { base, root: join(base, "files"), owner, holdsLinks, known: new Map() };
        slot = { key, folder, inTurn: pLimit(1), users: 0, usedAt: Date.now() };
        slots.add(slot);
      }
      const held = slot;
      held.users++;
      return {
        folder: held.folder,
        inTurn: held.inTurn,
        async release(options) {
          held.users--;
          held.usedAt = Date.now();
          if (options?.discard && held.users === 0) await evict([held]);
        },
      };
    },
    async sweep(nowMs) {
      await announce();
      let bytes = 0;
      const idle = [...slots].filter((slot) => slot.users === 0).sort((a, b) => b.usedAt - a.usedAt);
      await evict(
        idle.filter((slot, rank) => {
          for (const known of slot.folder.known.values()) bytes += known.bytes?.size ?? 0;
          return nowMs - slot.usedAt > IDLE_MS || rank >= IDLE_FOLDERS || bytes > IDLE_BYTES;
        }),
      );
      for (const name of await readdir(parent)) {
        const other = join(parent, name);
        const stats = other === directory ? null : await stat(other).catch(nullIfGone);
        if (!stats) continue;
        const [tag, pid] = name.split("-");
        const dead = tag === machine && !isAlive(Number(pid));
        if (dead || nowMs - stats.mtimeMs > SILENT_WORKER_MS) await removeTree(other);
      }
    },
    close: () => removeTree(directory),
  };
}

/** The same for all workers that can see each other's process ids. */
async function machineTag(): Promise<string> {
  const namespace = await readlink("/proc/self/ns/pid").catch(nullIfGone);
  return createHash("sha256").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 12);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}
