import type { TracePart, TracePartKind, WaitKind } from "@retinue/contracts";
import type { TimedEvent } from "../store/read-trace.ts";

const WAITS: Record<WaitKind, TracePartKind> = {
  child: "subagents",
  approval: "person",
  question: "person",
  connection: "person",
  delay: "retry",
};

type Change = { kind: TracePartKind; at: number };

/** Each moment at which the run turned to something else. */
function changesOf(runId: string, events: TimedEvent[]): Change[] {
  let changes: Change[] = [];
  let state: Partial<TimedEvent> = {};
  let stateAt = 0;
  let inAttempt = false;
  const openCalls = new Set<string | undefined>();

  function doing(): TracePartKind {
    if (state.status === "waiting") return WAITS[state.waitingOn ?? "child"];
    if (state.status !== "running") return "queued";
    if (inAttempt) return "model";
    // With neither under way, its worker is still getting ready for it.
    return openCalls.size > 0 ? "tool" : "queued";
  }

  for (const event of events) {
    const at = Date.parse(event.at);
    if (event.runId !== runId || event.type === "tool.result") openCalls.delete(event.callId);
    else if (event.type === "tool.called") openCalls.add(event.callId);
    else if (event.type === "attempt.ended") inAttempt = false;
    else if (event.type === "attempt.started") {
      inAttempt = true;
      openCalls.clear();
    } else if (event.type === "run.status") {
      // A run that is taken from a lost worker is credited only up to that worker's last sign of life.
      const workedUntil = stateAt + (event.workedMs ?? 0) - (state.workedMs ?? 0);
      if (state.status === "running" && event.status === "queued" && workedUntil < at) {
        changes = changes.filter((change) => change.at < workedUntil);
        changes.push({ kind: "retry", at: workedUntil });
      }
      state = event;
      stateAt = at;
    }
    changes.push({ kind: doing(), at });
  }
  return changes;
}

/**
 * Splits a run's time into parts that add up to it exactly. `events` are its own and its children's
 * `run.created`, in order: a delegation is a tool call only until the child exists.
 */
export function partsOf(
  run: { id: string; from: number; until: number },
  events: TimedEvent[],
): { parts: TracePart[]; doing: TracePartKind } {
  const parts: TracePart[] = [];
  let doing: TracePartKind = "queued";
  let since = run.from;

  function spendUntil(at: number): void {
    const durationMs = Math.min(at, run.until) - since;
    if (durationMs <= 0) return;
    const last = parts.at(-1);
    if (last?.kind === doing) last.durationMs += durationMs;
    else parts.push({ kind: doing, durationMs });
    since += durationMs;
  }

  for (const { kind, at } of changesOf(run.id, events)) {
    spendUntil(at);
    doing = kind;
  }
  spendUntil(run.until);
  return { parts, doing };
}
