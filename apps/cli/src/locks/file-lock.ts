import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";

export const LOCK_POLL_MS = 50;

type Mode = "shared" | "exclusive";

/**
 * The kernel holds the lock until the last copy of its descriptor is closed. So none is ever stale, not
 * even after `kill -9`, and a child process that is given `fd` shares it.
 */
export type FileLock = { fd: number; release(): void };

export function tryFileLock(path: string, mode: Mode): FileLock | null {
  mkdirSync(dirname(path), { recursive: true });
  const fd = openSync(path, "a+");
  if (tryLock(fd, { shared: mode === "shared" })) return { fd, release: () => closeSync(fd) };
  closeSync(fd);
  return null;
}

export async function waitForFileLock(path: string, mode: Mode, signal?: AbortSignal): Promise<FileLock> {
  for (;;) {
    const lock = tryFileLock(path, mode);
    if (lock) return lock;
    await delay(LOCK_POLL_MS, undefined, { signal });
  }
}
