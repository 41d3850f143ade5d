import type { EndStatus } from "@retinue/contracts";
import type { RunView } from "../state/chat-state.ts";

/** A run's status as people see it: the kinds of waiting look different. */
export type Phase = "queued" | "working" | "delegating" | "retrying" | "needs_you" | EndStatus;

export function phaseOf({ status, waitingOn, fault }: RunView): Phase {
  if (status === "running") return fault?.retryAtMs ? "retrying" : "working";
  if (status !== "waiting") return status;
  if (waitingOn === "approval" || waitingOn === "question" || waitingOn === "connection") return "needs_you";
  return waitingOn === "delay" ? "retrying" : "delegating";
}

const PHASE_WORDS: Record<Phase, string> = {
  queued: "Queued",
  working: "Working",
  delegating: "Waiting on subagents",
  retrying: "Retrying",
  needs_you: "Waiting on",
  completed: "Done",
  error: "Failed",
  timeout: "Timed out",
  cancelled: "Stopped",
};

/** `person` names the chat's person, here and below. */
export function phaseWords(phase: Phase, person: string): string {
  return phase === "needs_you" ? `${PHASE_WORDS[phase]} ${person}` : PHASE_WORDS[phase];
}

/** For the middle of a sentence. Only the first letter changes, since the rest may hold a name. */
export function phaseWordsWithin(phase: Phase, person: string): string {
  return phaseWords(phase, person).replace(/^./, (first) => first.toLowerCase());
}

export function stateWords(run: RunView, person: string): string {
  const phase = phaseOf(run);
  return phase === "working" && run.background ? "working in the background" : phaseWords(phase, person);
}

const COUNTED: Phase[] = [
  ...(["working", "retrying", "queued", "needs_you", "delegating"] as const),
  ...(["completed", "error", "timeout", "cancelled"] as const),
];

/** Such as "15 working, 185 queued". */
export function countPhases(runs: readonly (RunView | undefined)[], person = "you"): string {
  const phases = runs.map((run) => run && phaseOf(run));
  return COUNTED.flatMap((counted) => {
    const count = phases.filter((phase) => phase === counted).length;
    return count === 0 ? [] : `${count} ${phaseWordsWithin(counted, person)}`;
  }).join(", ");
}
