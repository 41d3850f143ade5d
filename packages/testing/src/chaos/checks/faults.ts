import type { StoredEvent } from "@retinue/contracts";
import type { Evidence, Strike } from "../evidence.ts";
import { MODEL_FAULTS, planFaults } from "../plan.ts";
import { type Finding, groupBy } from "./finding.ts";

export const RECOVERY_LIMIT_MS = 15_000;

export function checkFaults({ options, strikes, calls }: Evidence): Finding {
  const problems = planFaults(options)
    .slice(strikes.length)
    .map(({ kind }) => `It never came to "${kind}".`);
  for (const { kind, inFlight, activeRunIds } of strikes) {
    if (Math.min(inFlight.modelCalls, inFlight.payments, activeRunIds.length) === 0)
      problems.push(`"${kind}" met no work in flight.`);
  }
  const ofModel = MODEL_FAULTS.map((fault) => {
    const count = calls.filter((call) => call.outcome === fault).length;
    if (count === 0) problems.push(`The model never failed with "${fault}".`);
    return `${count} × ${fault}`;
  });
  return { summary: `${strikes.length} faults, and from the model ${ofModel.join(", ")}`, problems };
}

/**
 * When a run that was active at a fault went on. If it was taken from its worker, that is its next claim:
 * anything earlier was already on its way. Otherwise it is whatever it did next.
 */
function wentOn(events: StoredEvent[], { at }: Strike, until: number): { at: number; takenOver: boolean } {
  const since = events.filter((event) => Date.parse(event.at) >= at);
  const statuses = events.flatMap((event) => (event.type === "run.status" ? [event] : []));
  const loss = statuses.findIndex((event, index) => {
    const isBetween = at <= Date.parse(event.at) && Date.parse(event.at) < until;
    return isBetween && event.status === "queued" && statuses[index - 1]?.status === "running";
  });
  if (loss >= 0) return { at: Date.parse(statuses[loss + 1]?.at ?? "") || Infinity, takenOver: true };
  // It parked between the count of active runs and the signal, so no worker had it.
  if (statuses.findLast((event) => Date.parse(event.at) < at)?.status === "waiting")
    return { at, takenOver: false };
  // With nothing since, it either ended just before the fault or is stuck.
  const never = statuses.at(-1)?.status === "completed" ? at : Infinity;
  return { at: since[0] ? Date.parse(since[0].at) : never, takenOver: false };
}

export function checkRecovery({ options, strikes, stored }: Evidence): Finding {
  const problems: string[] = [];
  const byRun = groupBy(Object.values(stored.events).flat(), (event) => event.runId);
  const losses = strikes.filter((strike) => strike.worker !== null);
  const times = losses.map((strike, index) => {
    const until = options.overlap ? Infinity : (losses[index + 1]?.at ?? Infinity);
    const runs = strike.activeRunIds.map((id) => wentOn(byRun.get(id) ?? [], strike, until));
    const takenOver = runs.filter((run) => run.takenOver).length;
    const slowestMs = Math.max(strike.at, ...runs.map((run) => run.at)) - strike.at;
    const seconds = `${(slowestMs / 1000).toFixed(1)} s`;
    if (takenOver === 0) problems.push(`No run was taken over after "${strike.kind}".`);
    if (slowestMs > RECOVERY_LIMIT_MS && !options.overlap)
      problems.push(`After "${strike.kind}", a run went on only after ${seconds}.`);
    return `${strike.kind}: ${takenOver} taken over, the last after ${seconds}`;
  });
  return { summary: times.join("; "), problems };
}
