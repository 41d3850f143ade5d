import { createHash, randomUUID } from "node:crypto";
import { chmod, mkdir, readdir, readlink, stat, utimes } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import pLimit, { type LimitFunction } from "p-limit";
import { MB } from "../limits.ts";
import { hasRoom } from "./disk.ts";
import { type Folder, removeTree } from "./folder.ts";
import { codeOf, nullIfGone } from "./pinned.ts";

const IDLE_MS = 30 * 60_000;
const IDLE_LIMITS = { folders: 500, bytes: 4096 * MB };
/** Past a limit, folders go until this share of it is left, so that one `rm` serves many releases. */
const TRIM_TO = 0.8;
/** A worker on another machine cannot be asked whether it lives, so each touches its folder at every sweep. */
const SILENT_WORKER_MS = 60 * 60_000;

type Slot = {
  key: string;
  folder: Folder;
  inTurn: LimitFunction;
  users: number;
  usedAt: number;
  bytes: number;
};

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
  /** How often the disk was found full. The room that is made then must not hide it from a command under way. */
  shortages(): number;
  checkRoom(): Promise<boolean>;
  /** Whether the disk has room. If it has none, all folders that nobody uses go first. */
  makeRoom(): Promise<boolean>;
  sweep(nowMs: number): Promise<void>;
  close(): Promise<void>;
};

export async function openFolderCache(dataDir: string, limits = IDLE_LIMITS): Promise<FolderCache> {
  const parent = join(dataDir, "sandboxes");
  const machine = await machineTag();
  const directory = join(parent, `${machine}-${process.pid}-${randomUUID().slice(0, 8)}`);
  await mkdir(parent, { recursive: true, mode: 0o700 });
  /** In the order of their last release. */
  const slots = new Set<Slot>();
  let shortages = 0;

  async function evict(doomed: Slot[]): Promise<void> {
    for (const slot of doomed) slots.delete(slot);
    await removeTree(...doomed.map((slot) => slot.folder.base));
  }

  const idle = () => [...slots].filter((slot) => slot.users === 0);

  /** The least recently used of the idle folders, as far as they take more than that share of the limits. */
  function surplus(share: number): Slot[] {
    let bytes = 0;
    return idle()
      .reverse()
      .filter((slot, rank) => {
        bytes += slot.bytes;
        return rank >= limits.folders * share || bytes > limits.bytes * share;
      });
  }

  async function removeDeadWorkers(nowMs: number): Promise<void> {
    for (const name of await readdir(parent)) {
      const other = join(parent, name);
      const stats = other === directory ? null : await stat(other).catch(nullIfGone);
      if (!stats) continue;
      const [tag, pid] = name.split("-");
      const dead = tag === machine && !isAlive(Number(pid));
      if (dead || nowMs - stats.mtimeMs > SILENT_WORKER_MS) await removeTree(other);
    }
  }

  async function checkRoom(): Promise<boolean> {
    if (await hasRoom(dataDir)) return true;
    shortages++;
    return false;
  }

  async function makeRoom(): Promise<boolean> {
    if (await checkRoom()) return true;
    await evict(idle());
    await removeDeadWorkers(Date.now());
    return hasRoom(dataDir);
  }

  async function announce(): Promise<void> {
    await mkdir(directory, { recursive: true });
    await chmod(directory, 0o711);
    await utimes(directory, new Date(), new Date());
  }

  await makeRoom();
  await announce();
  return {
    directory,
    shortages: () => shortages,
    checkRoom,
    makeRoom,
    lease(key, { shared, owner, holdsLinks }) {
      let slot = [...slots].find((each) => each.key === key && (shared || each.users === 0));
      if (!slot) {
        const base = join(directory, randomUUID());
        const folder = { base, root: join(base, "files"), owner, holdsLinks, known: new Map() };
        slot = { key, folder, inTurn: pLimit(1), users: 0, usedAt: Date.now(), bytes: 0 };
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
          if (held.users > 0) return;
          if (options?.discard) return evict([held]);
          held.bytes = [...held.folder.known.values()].reduce(
            (sum, { bytes }) => sum + (bytes?.size ?? 0),
            0,
          );
          slots.delete(held);
          slots.add(held);
          if (surplus(1).length > 0) await evict(surplus(TRIM_TO));
        },
      };
    },
    async sweep(nowMs) {
      await makeRoom();
      await announce();
      await evict(idle().filter((slot) => nowMs - slot.usedAt > IDLE_MS));
      await removeDeadWorkers(nowMs);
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
