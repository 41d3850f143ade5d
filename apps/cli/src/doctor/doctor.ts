import { RetinueError } from "@retinue/contracts";
import { step } from "../progress.ts";
import { EXIT } from "../remote/exit-codes.ts";
import { json, print } from "../remote/output.ts";
import { peekSettings } from "../settings.ts";
import { type Check, examine } from "./examine.ts";
import { failed, worstOf } from "./finding.ts";
import { findInstance } from "./instance.ts";
import { describe } from "./report.ts";

export type DoctorOptions = { json?: boolean; timeout: number };

async function checkAll(timeoutMs: number, stop: AbortSignal): Promise<Check[]> {
  let found: ReturnType<typeof findInstance>;
  try {
    found = findInstance(peekSettings());
  } catch (error) {
    if (!(error instanceof RetinueError)) throw error;
    // To go on without the variable would be to check another instance, or to send a key to another address.
    const findings = [
      failed(error.message, "Correct or unset what is named. Until then nothing starts, or can be checked."),
    ];
    return [{ name: "instance", outcome: "failed", findings }];
  }
  const { instance, findings } = found;
  const checks = await examine(instance, { limit: () => AbortSignal.timeout(timeoutMs), stop });
  return [{ name: "instance", outcome: worstOf(findings), findings }, ...checks];
}

export async function doctor(options: DoctorOptions, stop: AbortSignal): Promise<void> {
  const checks = await step("Checking", () => checkAll(options.timeout * 1000, stop));
  stop.throwIfAborted();
  const outcome = worstOf(checks);
  print(options.json ? json({ outcome, checks }) : describe(checks));
  if (outcome === "failed") process.exitCode = EXIT.refused;
}
