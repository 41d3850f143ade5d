import type { TraceRun } from "@retinue/contracts";
import type { Phase } from "../../chat/subagents/phase.ts";

export type Row = {
  run: TraceRun;
  depth: number;
  /** Its place among its siblings, from 1, and their number. */
  position: number;
  siblings: number;
  children: number;
  folded: boolean;
};

/** The rows in sight, each run followed by its children. */
export function rowsOf(runs: TraceRun[], folded: ReadonlySet<string>): Row[] {
  const childrenOf = new Map<string | null, TraceRun[]>([[null, []]]);
  for (const run of runs) childrenOf.set(run.id, []).get(run.parentRunId)?.push(run);

  const rows: Row[] = [];
  function add(level: TraceRun[], depth: number): void {
    for (const [index, run] of level.entries()) {
      const children = childrenOf.get(run.id) ?? [];
      const place = { depth, position: index + 1, siblings: level.length };
      rows.push({ run, ...place, children: children.length, folded: folded.has(run.id) });
      if (!folded.has(run.id)) add(children, depth + 1);
    }
  }
  add(childrenOf.get(null) ?? [], 0);
  return rows;
}

export function ancestorsOf(runs: TraceRun[], runId: string): string[] {
  const parents = new Map(runs.map(({ id, parentRunId }) => [id, parentRunId]));
  const ancestors: string[] = [];
  for (let id = parents.get(runId); id; id = parents.get(id)) ancestors.push(id);
  return ancestors;
}

export function phaseOfRun({ status, doing }: TraceRun): Phase {
  if (status === "running") return "working";
  if (status !== "waiting") return status;
  return doing === "person" ? "needs_you" : doing === "retry" ? "retrying" : "delegating";
}
