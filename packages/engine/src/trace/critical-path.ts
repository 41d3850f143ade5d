import type { TraceRun, TraceSpan } from "@retinue/contracts";

export type TimedRun = Pick<TraceRun, "id" | "parentRunId" | "background" | "startMs" | "endMs" | "parts">;

/** The child that held a wait up longest. A background child counts only if the wait saw it end. */
function heldUpBy(children: TimedRun[], wait: TraceSpan): TimedRun | undefined {
  const until = (child: TimedRun) => Math.min(child.endMs, wait.endMs);
  return children
    .filter((child) => child.startMs < until(child) && child.endMs > wait.startMs)
    .filter((child) => !child.background || child.endMs <= wait.endMs)
    .sort(
      (a, b) => until(b) - until(a) || Number(a.background) - Number(b.background) || b.endMs - a.endMs,
    )[0];
}

/**
 * The stretches, by run, that decided when the tree ended. It is found backwards from the run that ended
 * last: down into whichever child a run waited for, and up to the caller where a run began.
 */
export function criticalPath(runs: TimedRun[]): Map<string, TraceSpan[]> {
  const byId = new Map(runs.map((run) => [run.id, run]));
  const childrenOf = new Map(runs.map(({ id }): [string, TimedRun[]] => [id, []]));
  for (const run of runs) childrenOf.get(run.parentRunId ?? "")?.push(run);
  const path = new Map<string, TraceSpan[]>();

  function mark({ id }: TimedRun, startMs: number, endMs: number): void {
    if (endMs <= startMs) return;
    const spans = path.get(id) ?? [];
    if (spans[0]?.startMs === endMs) spans[0].startMs = startMs;
    else path.set(id, [{ startMs, endMs }, ...spans]);
  }

  function walkBack(run: TimedRun, fromMs: number): void {
    let endMs = Math.min(fromMs, run.endMs);
    let startMs = run.endMs;
    for (const { kind, durationMs } of run.parts.toReversed()) {
      startMs -= durationMs;
      while (endMs > startMs) {
        const child = kind === "subagents" && heldUpBy(childrenOf.get(run.id) ?? [], { startMs, endMs });
        mark(run, child ? child.endMs : startMs, endMs);
        if (child) walkBack(child, endMs);
        endMs = child ? child.startMs : startMs;
      }
    }
  }

  let fromMs = runs.reduce((latest, { endMs }) => Math.max(latest, endMs), 0);
  const last = runs.find(({ endMs }) => endMs === fromMs);
  for (let run = last; run; run = byId.get(run.parentRunId ?? "")) {
    walkBack(run, fromMs);
    fromMs = run.startMs;
  }
  return path;
}
