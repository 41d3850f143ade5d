import { statfs } from "node:fs/promises";
import { isFullDisk, RetinueError } from "@retinue/contracts";
import { MB } from "../limits.ts";

/** A command does not say why a write failed. With less left than this, the disk is taken to be why. */
const LEAST_FREE_BYTES = 8 * MB;

export async function hasRoom(path: string): Promise<boolean> {
  const { bavail, bsize, files, ffree } = await statfs(path);
  // A file system with no limit on the number of files reports both counts as 0.
  return bavail * bsize >= LEAST_FREE_BYTES && (files === 0 || ffree > 0);
}

export function diskIsFull(cause?: unknown): RetinueError {
  return new RetinueError(
    "unavailable",
    "The worker's disk is full, so no change to a file was kept. Files from earlier steps are unharmed. Ask the operator to free some space, then try again.",
    { cause },
  );
}

/** For `catch`. The blob store's refusals have their own words. */
export function explainFullDisk(error: unknown): never {
  throw isFullDisk(error) && !(error instanceof RetinueError) ? diskIsFull(error) : error;
}
