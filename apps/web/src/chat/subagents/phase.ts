import type { EndStatus } from "@retinue/contracts";
import type { RunView } from "../state/chat-state.ts";

/** A run's status as people see it: the kinds of waiting look different. */
export type Phase = "queued" | "working" | "delegating" | "retrying" | "needs_you" | EndStatus;

export function phaseOf({ status, waitingOn, fault }: RunView): Phase {
  if (status === "running") return fault?.retryAtMs ? "retrying" : "working";
  if (status !== "waiting") return status;
  if (waitingOn === "approval" || waitingOn === "question") return "needs_you";
  return waitingOn === "delay" ? "retrying" : "delegating";
}

export const PHASE_WORDS: Record<Phase, string> = {
  queued: "Queued",
  working: "Working",
  delegating: "Waiting on subagents",
  retrying: "Retrying",
  needs_you: "Waiting on you",
  completed: "Done",
  error: "Failed",
  timeout: "Timed out",
  cancelled: "Stopped",
};

export function stateWords(run: RunView): string {
  const phase = phaseOf(run);
  return phase === "working" && run.background ? "working in the background" : PHASE_WORDS[phase];
}

const COUNTED: Phase[] = [
  ...(["working", "retrying", "queued", "needs_you", "delegating"] as const),
  ...(["completed", "error", "timeout", "cancelled"] as const),
];

/** Such as "15 working, 185 queued". */
export function countPhases(runs: readonly (RunView | undefined)[]): string {
  const phases = runs.map((run) => run && phaseOf(run));
  return COUNTED.flatMap((counted) => {
    const count = phases.filter((phase) => phase === counted).length;
    return count === 0 ? [] : `${count} ${PHASE_WORDS[counted].toLowerCase()}`;
  }).join(", ");
}
