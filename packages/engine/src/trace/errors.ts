import type { TracePlace } from "@retinue/contracts";
import type { TimedEvent } from "../store/read-trace.ts";

/** The calls that the person denied, and those of the batch that a run was in as it was stopped. */
function calledOff(events: TimedEvent[]): Set<string | undefined> {
  const calls = new Set<string | undefined>();
  const stopping = new Set<string>();
  for (const { type, runId, status, callId } of events.toReversed()) {
    if (status === "cancelled") stopping.add(runId);
    else if (type === "run.status" || type === "attempt.started") stopping.delete(runId);
    else if (status === "denied" || (type === "tool.result" && stopping.has(runId))) calls.add(callId);
  }
  return calls;
}

/** Earliest first, so a cause comes before whatever failed because of it. What the person chose is no error. */
export function errorsIn(events: TimedEvent[]): TracePlace[] {
  const excused = calledOff(events);
  return events.flatMap(({ type, runId, status, outcome, attemptId, callId, ok }) => {
    const failed =
      (type === "run.status" && (status === "error" || status === "timeout")) ||
      (type === "attempt.ended" && (outcome === "failed" || outcome === "lost")) ||
      (type === "tool.result" && !ok && !excused.has(callId));
    return failed ? [{ runId, stepId: attemptId ?? callId ?? null }] : [];
  });
}
