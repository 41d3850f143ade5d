import { ftruncateSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { tryFileLock } from "../locks/file-lock.ts";

/** One `start` to a data folder, until this process ends. Workers and the operator's commands may share it. */
export function claimDataFolder(dataDir: string, url: string): void {
  const path = join(dataDir, "locks/start.lock");
  const lock = tryFileLock(path, "exclusive");
  if (!lock) {
    throw new RetinueError(
      "conflict",
      `The data folder ${dataDir} is in use by another Retinue (${readFileSync(path, "utf8")}): stop that one, or set RETINUE_DATA_DIR to another folder.`,
    );
  }
  ftruncateSync(lock.fd);
  writeSync(lock.fd, `process ${process.pid}, at ${url}`);
}
