import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { say } from "../progress.ts";

const ROTATE_AT_BYTES = 20 * 1024 * 1024;
const QUIET_MS = 10_000;

const Trouble = z.object({ level: z.enum(["warn", "error", "fatal"]), msg: z.string() });

export type ProcessLog = { path: string; write(line: string): void };

function troubleIn(line: string): string | undefined {
  try {
    return Trouble.safeParse(JSON.parse(line)).data?.msg;
  } catch {
    return undefined;
  }
}

/** Keeps all of a child's output in a file. The terminal gets its troubles, a line now and then at most. */
export function openProcessLog(dataDir: string, name: string, options: { echo: boolean }): ProcessLog {
  const folder = join(dataDir, "logs");
  const path = join(folder, `${name}.log`);
  mkdirSync(folder, { recursive: true });
  let sizeBytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  let quietUntil = 0;

  function tell(message: string) {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + QUIET_MS;
    say(`${name}: ${message} (see ${path})`);
  }

  function append(line: string) {
    appendFileSync(path, `${line}\n`);
    sizeBytes += Buffer.byteLength(line) + 1;
    if (sizeBytes < ROTATE_AT_BYTES) return;
    renameSync(path, `${path}.previous`);
    sizeBytes = 0;
  }

  return {
    path,
    write(line) {
      try {
        append(line);
      } catch (error) {
        // A full disk must not end the process that keeps the others running.
        tell(String(error));
      }
      const trouble = troubleIn(line);
      if (options.echo) say(`${name}: ${line}`);
      else if (trouble) tell(trouble);
    },
  };
}
