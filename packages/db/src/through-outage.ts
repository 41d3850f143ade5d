import { setTimeout as sleep } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import { isDatabaseDown } from "./database-down.ts";

const RETRY_AFTER_MS = 250;

/** Repeats `read`, which must change nothing, for as long as the database is away and `signal` allows. */
export async function throughOutage<Result>(
  read: () => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      // An error that is explained already is another server's, even if its cause looks the same.
      if (error instanceof RetinueError || !isDatabaseDown(error)) throw error;
      await sleep(RETRY_AFTER_MS, undefined, { signal });
    }
  }
}
