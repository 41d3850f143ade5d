import type { TracePlace } from "@retinue/contracts";
import type { TimedEvent } from "../store/read-trace.ts";

/** Earliest first, so a cause comes before whatever failed because of it. What the person chose is no error. */
export function errorsIn(events: TimedEvent[]): TracePlace[] {
  const denied = new Set(events.filter(({ status }) => status === "denied").map(({ callId }) => callId));
  return events.flatMap(({ type, runId, status, outcome, attemptId, callId, ok, stopped }) => {
    const failed =
      (type === "run.status" && (status === "error" || status === "timeout")) ||
      (type === "attempt.ended" && (outcome === "failed" || outcome === "lost")) ||
      (type === "tool.result" && !ok && !stopped && !denied.has(callId));
    return failed ? [{ runId, stepId: attemptId ?? callId ?? null }] : [];
  });
}
