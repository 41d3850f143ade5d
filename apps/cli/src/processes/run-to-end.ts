import { RetinueError } from "@retinue/contracts";
import { type Program, startChild } from "./child.ts";

/** Keeps the program's output to itself, unless it fails. */
export async function runToEnd(what: string, program: Program, stop: AbortSignal): Promise<void> {
  stop.throwIfAborted();
  const child = startChild(program);
  stop.addEventListener("abort", child.stop);
  const outcome = await child.ended;
  stop.removeEventListener("abort", child.stop);
  stop.throwIfAborted();
  if (outcome !== 0) {
    throw new RetinueError(
      "internal",
      `${child.lastLines()}\n\n${what} failed (${outcome}): the cause is above.`,
    );
  }
}
