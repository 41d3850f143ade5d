import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import { tryUpgradeLock } from "fs-native-extensions";
import { z } from "zod";
import { installation } from "#installation";
import { CHECKOUT } from "../checkout.ts";
import { type FileLock, LOCK_POLL_MS, tryFileLock, waitForFileLock } from "../locks/file-lock.ts";
import { step } from "../progress.ts";
import { postgresLockFiles } from "./lock-files.ts";

const STOP_TIMEOUT_MS = 10_000;

const Report = z.object({ failure: z.string().nullable() });

async function startKeeper(dataDir: string, lock: FileLock): Promise<void> {
  const args = [...installation.launching("keeper"), dataDir, "3"];
  const keeper = spawn(process.execPath, args, {
    cwd: CHECKOUT,
    stdio: ["ignore", "ignore", "ignore", lock.fd, "ipc"],
    detached: true,
  });
  lock.release();
  const unexplained = { failure: `Postgres could not start: see ${join(dataDir, "postgres.log")}.` };
  const [report] = await Promise.race([
    once(keeper, "message"),
    once(keeper, "disconnect").then(() => [unexplained]),
  ]);
  const { failure } = Report.parse(report);
  if (failure) throw new RetinueError("unavailable", failure);
}

/** Makes sure that the data folder's Postgres runs, at least until `leave` or the end of this process. */
export async function joinPrivatePostgres(dataDir: string, stop: AbortSignal) {
  const files = postgresLockFiles(dataDir);
  const membership = await waitForFileLock(files.users, "shared", stop);

  for (;;) {
    const vacancy = tryFileLock(files.keeper, "exclusive");
    if (vacancy) await step("Starting Postgres", () => startKeeper(dataDir, vacancy));
    const running = tryFileLock(files.keeper, "shared");
    running?.release();
    if (running) break;
    await delay(LOCK_POLL_MS, undefined, { signal: stop });
  }

  return {
    /** The last command to leave waits until Postgres has stopped. */
    async leave(): Promise<void> {
      const last = tryUpgradeLock(membership.fd);
      membership.release();
      if (!last) return;
      // The wait runs out when another command joins just now, and so keeps Postgres running.
      await waitForFileLock(files.keeper, "exclusive", AbortSignal.timeout(STOP_TIMEOUT_MS)).then(
        (lock) => lock.release(),
        () => {},
      );
    },
  };
}
