import type { CallStep, RunDetail, RunStatus, Usage, WaitKind } from "@retinue/contracts";
import type { Phase } from "../../chat/subagents/phase.ts";
import { formatCost, formatSpan } from "../../ui/format.ts";

export const timeBetween = (from: string, to: string) =>
  formatSpan(Math.max(0, Date.parse(to) - Date.parse(from)));

export function phaseFor(status: RunStatus, waitingOn: WaitKind | null): Phase {
  if (status === "running") return "working";
  if (status !== "waiting") return status;
  if (waitingOn === "child" || waitingOn === null) return "delegating";
  return waitingOn === "delay" ? "retrying" : "needs_you";
}

const count = (amount: number) => amount.toLocaleString("en");

export function usageWords({
  inputTokens,
  cachedInputTokens,
  outputTokens,
  costUsd,
  estimated,
}: Usage): string {
  if (inputTokens + outputTokens === 0 && !costUsd) return "None";
  const cached = cachedInputTokens > 0 ? ` (${count(cachedInputTokens)} cached)` : "";
  const cost = costUsd === null ? "cost unknown" : formatCost(costUsd);
  return `${count(inputTokens)} tokens in${cached}, ${count(outputTokens)} out · ${cost}${estimated ? " · estimated" : ""}`;
}

export const WAITS = ["approval", "question", "connection"] as const;

type WaitStatus = NonNullable<CallStep[(typeof WAITS)[number]]>["status"];

export const WAIT_WORDS: Record<WaitStatus, string> = {
  pending: "waiting",
  approved: "approved",
  answered: "answered",
  done: "connected",
  denied: "denied",
  expired: "expired",
  void: "withdrawn",
};

/** Such as "2 approved, 1 denied". */
function tally(words: string[]): string {
  return [...new Set(words)]
    .map((word) => `${words.filter((each) => each === word).length} ${word}`)
    .join(", ");
}

/** What happened besides plain work, by label. Whatever did not happen is left out. */
export function happenings({ steps }: Pick<RunDetail, "steps">): [label: string, words: string][] {
  const calls = steps.filter((step) => step.kind === "call");
  const notes = steps.filter((step) => step.kind === "note");
  const retries = steps.filter((step) => step.kind === "model" && step.isRetry).length;
  const outcomes = (wait: (typeof WAITS)[number]) =>
    tally(calls.flatMap((call) => (call[wait] ? WAIT_WORDS[call[wait].status] : [])));
  const sent = (tool: string) =>
    calls.filter(({ name, result }) => name === tool && result?.ok).map(() => "sent");
  const received = (bySibling: boolean) =>
    notes.filter(({ from }) => (from === "sibling") === bySibling).map(() => "received");
  return Object.entries({
    Retries: retries > 0 ? String(retries) : "",
    Broadcasts: tally([...sent("broadcast_to_siblings"), ...received(true)]),
    Notes: tally([...sent("message_agent"), ...received(false)]),
    Approvals: outcomes("approval"),
    Questions: outcomes("question"),
    Connections: outcomes("connection"),
  }).filter(([, words]) => words !== "");
}
