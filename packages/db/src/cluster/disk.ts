import { copyFile, stat, statfs, truncate } from "node:fs/promises";

const MB = 1024 * 1024;
/** Recovery may need a new segment of the write-ahead log, of 16 MB, and pages for what it replays. */
const ROOM_TO_RECOVER_BYTES = 32 * MB;
const LOG_BYTES = 20 * MB;

/** False if that cannot be told. */
export async function isShortOfRoom(directory: string): Promise<boolean> {
  const disk = await statfs(directory).catch(() => null);
  return disk !== null && disk.bavail * disk.bsize < ROOM_TO_RECOVER_BYTES;
}

/** Postgres holds its log open for appending, so the file is copied and emptied, not renamed. */
export async function rotateLog(logFile: string): Promise<void> {
  if ((await stat(logFile)).size < LOG_BYTES) return;
  await copyFile(logFile, `${logFile}.previous`).finally(() => truncate(logFile));
}
