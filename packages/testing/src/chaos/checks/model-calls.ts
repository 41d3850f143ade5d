import type { Evidence, ModelCall } from "../evidence.ts";
import { serialOf, taskOf } from "../workload.ts";
import { type Finding, groupBy } from "./finding.ts";

const runOf = ({ chat, role }: ModelCall) => taskOf(chat, role);

function storedReplies({ stored }: Evidence): Map<number, string> {
  const ends = Object.values(stored.events)
    .flat()
    .flatMap((event) => (event.type === "attempt.ended" && event.outcome === "reply" ? [event.text] : []));
  return new Map(ends.map((text) => [serialOf(text), text]));
}

/**
 * A worker that froze while a request was on its way out sends it when it thaws. Nothing can hold that
 * back, and the reply is thrown away. It is that worker's first for the run since the freeze, and another
 * worker has taken the run by then or takes it next.
 */
export function staleCalls(evidence: Evidence): Set<ModelCall> {
  const replies = storedReplies(evidence);
  const stale = new Set<ModelCall>();
  for (const { kind, worker, at, activeRunIds } of evidence.strikes) {
    if (kind !== "freeze a worker") continue;
    const since = evidence.calls.filter((call) => call.worker === worker && call.startedAt >= at);
    const byRun = groupBy(since, runOf);
    for (const { id, task } of evidence.stored.runs) {
      const first = activeRunIds.includes(id) ? byRun.get(task)?.[0] : undefined;
      if (first && !replies.has(first.serial)) stale.add(first);
    }
  }
  return stale;
}

export function checkModelCalls(evidence: Evidence): Finding {
  const { calls, stored, refusals } = evidence;
  const problems = refusals.map((refusal) => `The model refused a request: ${refusal}`);
  const replies = storedReplies(evidence);
  const stale = staleCalls(evidence);
  let late = 0;

  for (const [serial, text] of replies) {
    if (calls[serial]?.text !== text) problems.push(`The model never sent this stored reply: ${text}`);
  }
  for (const [step, tries] of groupBy(calls, (call) => `${runOf(call)} Step ${call.step}`)) {
    const kept = tries.findIndex((call) => replies.has(call.serial));
    const after = kept < 0 ? [] : tries.slice(kept + 1);
    late += after.filter((call) => stale.has(call)).length;
    if (after.some((call) => !stale.has(call)))
      problems.push(`${step} was asked again after its stored reply.`);
  }

  const ledger = groupBy(stored.ledger, (row) => row.runId);
  const byRun = groupBy(calls, runOf);
  for (const { id, task } of stored.runs) {
    const rows = ledger.get(id) ?? [];
    const requests = byRun.get(task) ?? [];
    const kept = requests.filter((call) => replies.has(call.serial)).length;
    const charged = rows.filter((row) => row.outcome === "reply").length;
    if (requests.length > rows.length)
      problems.push(`${task} It made ${requests.length} requests, and the ledger has ${rows.length}.`);
    if (charged !== kept) problems.push(`${task} It stored ${kept} replies, and the ledger has ${charged}.`);
  }

  // A whole reply may be lost only with the worker that it was sent to.
  const unstored = calls.filter((call) => call.outcome === "sent" && !replies.has(call.serial));
  const died = unstored.filter((call) => stale.has(call) || diedWithWorker(evidence, call));
  for (const call of unstored) {
    if (!died.includes(call))
      problems.push(
        `${runOf(call)} The reply to call ${call.serial} was dropped by a worker that was not lost.`,
      );
  }
  return {
    summary: `${calls.length} requests, ${replies.size} replies stored; ${died.length} were sent but died with their worker; ${late} requests left a thawed worker late`,
    problems,
  };
}

/** Its worker was killed or frozen before anyone asked for the step again. */
function diedWithWorker({ calls, strikes }: Evidence, call: ModelCall): boolean {
  const isSame = (other: ModelCall) => runOf(other) === runOf(call) && other.step === call.step;
  const again = calls.slice(call.serial + 1).find(isSame)?.startedAt ?? Number.POSITIVE_INFINITY;
  // The model may note a request a moment after the fault that its worker met.
  return strikes.some(({ worker, at }) => worker === call.worker && call.startedAt < at + 5000 && at < again);
}
