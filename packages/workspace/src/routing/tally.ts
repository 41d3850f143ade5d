import {
  addUsage,
  NO_USAGE,
  type RoutingCheck,
  type RoutingTally,
  type RoutingTry,
} from "@retinue/contracts";

/** A try without a verdict says nothing of routing, so it counts toward the cost alone. */
export function tally(tries: Pick<RoutingTry, "status" | "durationMs" | "usage">[]): RoutingTally {
  const among = (...statuses: RoutingTry["status"][]) =>
    tries.filter(({ status }) => statuses.includes(status));
  const judged = among("passed", "failed");
  const passed = among("passed").length;
  const totalMs = judged.reduce((sum, { durationMs }) => sum + (durationMs ?? 0), 0);
  return {
    total: tries.length,
    passed,
    failed: judged.length - passed,
    errors: among("error").length,
    pending: among("queued", "running", "waiting").length,
    passRate: judged.length > 0 ? passed / judged.length : null,
    averageMs: judged.length > 0 ? Math.round(totalMs / judged.length) : null,
    usage: tries.reduce((sum, { usage }) => addUsage(sum, usage), NO_USAGE),
  };
}

export function isRegression(draft: RoutingTally, live: RoutingTally | null): boolean {
  if (!live || draft.pending + live.pending > 0) return false;
  return draft.passRate !== null && live.passRate !== null && draft.passRate < live.passRate;
}

export function outcomeOf(
  check: { endedAt: Date | null; stopReason: string | null },
  draft: RoutingTally,
): RoutingCheck["outcome"] {
  if (!check.endedAt) return "running";
  if (check.stopReason !== null) return "stopped";
  if (draft.failed > 0) return "failed";
  return draft.passed === draft.total ? "passed" : "error";
}
