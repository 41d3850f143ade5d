import { addUsage, NO_USAGE, retriedRunId, type Trace, type TraceRun } from "@retinue/contracts";
import type { Actor } from "@retinue/workspace";
import { readTimedEvents, readUsageByRun, type TimedEvent, type TreeRow } from "../store/read-trace.ts";
import { criticalPath } from "./critical-path.ts";
import { errorsIn } from "./errors.ts";
import { partsOf } from "./parts.ts";
import { visibleTree } from "./tree.ts";

/** Each run's own events, and the creation of its children. */
function eventsByRun(rows: TreeRow[], events: TimedEvent[]): Map<string, TimedEvent[]> {
  const parents = new Map(rows.map(({ id, parentRunId }) => [id, parentRunId]));
  const byRun = new Map(rows.map(({ id }): [string, TimedEvent[]] => [id, []]));
  for (const event of events) {
    byRun.get(event.runId)?.push(event);
    if (event.type === "run.created") byRun.get(parents.get(event.runId) ?? "")?.push(event);
  }
  return byRun;
}

/** A run's whole tree, in the same few queries whatever its size. */
export async function getTrace(actor: Actor, runId: string): Promise<Trace> {
  const { pool } = actor.services.db;
  const { top, rows, sights, now, chat, rootRunIds, ofRuns, ofEvents } = await visibleTree(actor, runId);
  // The ledger is read after the runs, so a run that shows as ended has all its usage.
  const [events, usages] = await Promise.all([
    readTimedEvents(pool, ...ofEvents).then((found) => found ?? []),
    readUsageByRun(pool, ...ofRuns),
  ]);
  const eventsOf = eventsByRun(rows, events);

  const runs = rows.map(({ id, parentRunId, name, task, status, createdAt, endedAt }): TraceRun => {
    const own = eventsOf.get(id) ?? [];
    const [created] = own;
    const until = Math.max(createdAt, endedAt ?? now);
    const { parts, doing } = partsOf({ id, from: createdAt, until }, own);
    const usage = usages?.[id] ?? NO_USAGE;
    return {
      id,
      parentRunId: id === top.id ? null : parentRunId,
      name,
      icon: created?.icon ?? "",
      task: sights.get(id) === "name" ? "" : task,
      status,
      doing: endedAt === null ? doing : null,
      background: created?.background ?? false,
      isRetry: retriedRunId(created?.callId) !== null,
      startMs: createdAt - top.createdAt,
      endMs: until - top.createdAt,
      parts,
      critical: [],
      failedSteps: 0,
      usage,
      totalUsage: usage,
    };
  });

  const byId = new Map(runs.map((run) => [run.id, run]));
  const path = criticalPath(runs);
  for (const run of runs.toReversed()) {
    run.critical = path.get(run.id) ?? [];
    const parent = byId.get(run.parentRunId ?? "");
    if (parent) parent.totalUsage = addUsage(parent.totalUsage, run.totalUsage);
  }
  const errors = errorsIn(events).filter((error) => !error.stepId || sights.get(error.runId) === "all");
  for (const error of errors) {
    const run = byId.get(error.runId);
    if (run && error.stepId) run.failedSteps += 1;
  }

  return {
    chat,
    rootRunIds,
    startedAt: new Date(top.createdAt).toISOString(),
    durationMs: runs.reduce((latest, { endMs }) => Math.max(latest, endMs), 0),
    live: rows.some(({ endedAt }) => endedAt === null),
    lastEventId: events.at(-1)?.id ?? 0,
    firstError: errors[0] ?? null,
    runs,
  };
}
