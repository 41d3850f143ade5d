import type { FileRef, RunStatus, Usage } from "@retinue/contracts";

export const STATUS_WORDS: Record<RunStatus, string> = {
  queued: "Queued",
  running: "Working",
  waiting: "Waiting",
  completed: "Done",
  error: "Failed",
  timeout: "Timed out",
  cancelled: "Stopped",
};

const count = (amount: number) => amount.toLocaleString("en");

export function usageWords({ inputTokens, outputTokens, costUsd, estimated }: Usage): string {
  const cost =
    costUsd === null ? "cost unknown" : `$${costUsd.toLocaleString("en", { maximumFractionDigits: 6 })}`;
  return `${count(inputTokens)} tokens in, ${count(outputTokens)} out, ${cost}${estimated ? " (estimated)" : ""}`;
}

export function durationWords(from: string, to: string | null): string {
  if (to === null) return "not ended";
  const ms = Date.parse(to) - Date.parse(from);
  return ms < 1000 ? `${ms} ms` : `${(ms / 1000).toLocaleString("en", { maximumFractionDigits: 1 })} s`;
}

export const timeWords = (at: string) => `${at.slice(0, 19).replace("T", " ")} UTC`;

export const fileWords = (files: FileRef[]) =>
  files.map(({ name, size }) => `${name} (${count(size)} B)`).join(", ");
