import { type Command, InvalidArgumentError } from "commander";
import type { DoctorOptions } from "./doctor.ts";

const DEFAULT_SECONDS = 30;
const MAX_SECONDS = 600;

function seconds(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SECONDS}.`);
}

export function addDoctorCommand(program: Command, stop: AbortSignal): void {
  program
    .command("doctor")
    .description("check the database, queue, sandbox, storage and model, and say how to mend each")
    .option("--json", "print one line of JSON")
    .option("--timeout <seconds>", "how long each check may take", seconds, DEFAULT_SECONDS)
    // Imported late, so that no other command loads the servers' clients for it.
    .action(async (options: DoctorOptions) => (await import("./doctor.ts")).doctor(options, stop));
}
