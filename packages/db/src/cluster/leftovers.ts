import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import type { Account } from "./account.ts";

const STOP_TIMEOUT_MS = 30_000;

/**
 * Process ids are reused, so the pid file alone proves nothing; a server's working folder is its data.
 * The account does the asking, because root in a container may not look into other users' processes.
 */
function servesFolder(pid: number, dataPath: string, account: Account): boolean {
  const options = { ...account, cwd: "/", encoding: "utf8" } as const;
  const ask = (program: string, ...args: string[]) => spawnSync(program, args, options).stdout ?? "";
  const real = realpathSync(dataPath);
  if (process.platform === "linux") {
    return (
      ask("readlink", `/proc/${pid}/cwd`) === `${real}\n` && /^post/.test(ask("cat", `/proc/${pid}/comm`))
    );
  }
  return ask("lsof", "-a", "-p", String(pid), "-c", "postgres", "-t", "--", real) !== "";
}

/** Stops a server whose starter was killed, and removes the pid file of one that was killed itself. */
export async function clearLeftovers(dataPath: string, account: Account): Promise<void> {
  const pidFile = join(dataPath, "postmaster.pid");
  if (!existsSync(pidFile)) return;
  const pid = Number.parseInt(readFileSync(pidFile, "utf8"), 10);
  if (pid > 0 && servesFolder(pid, dataPath, account)) {
    process.kill(pid, "SIGINT");
    const deadline = Date.now() + STOP_TIMEOUT_MS;
    while (servesFolder(pid, dataPath, account)) {
      if (Date.now() > deadline) {
        throw new RetinueError(
          "conflict",
          `An earlier Postgres will not stop: end process ${pid} and start again.`,
        );
      }
      await delay(25);
    }
  }
  rmSync(pidFile, { force: true });
}
