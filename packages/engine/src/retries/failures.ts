import type { RetryNotice } from "@retinue/agent";
import { retriedRunId } from "@retinue/contracts";
import type { Given } from "../chat/subagents.ts";
import type { StoredRun, Work } from "./stored-runs.ts";

/** `above` are the subagents between its root and it, from the top. */
export type Failure = { run: StoredRun; given: Given; root: StoredRun; above: StoredRun[] };

const wordsOf = (task: string) =>
  ` ${task
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim()} `;
const bytesOf = ({ given }: StoredRun) => String(given?.files.map(({ hash }) => hash).sort() ?? []);

/** Whether `later` is an agent's own second try: a follow-up, or the same task and files, perhaps with more words. */
function takesUp(later: StoredRun, run: StoredRun): boolean {
  if (later.number <= run.number || later.createdAt < (run.endedAt ?? 0)) return false;
  if (later.threadId === run.threadId) return true;
  if (later.agentId !== run.agentId || later.kind !== run.kind || retriedRunId(later.callId)) return false;
  const asksTheSame = wordsOf(run.task).trim()
    ? wordsOf(later.task).includes(wordsOf(run.task))
    : later.task === run.task;
  return asksTheSame && bytesOf(later) === bytesOf(run);
}

/** What its caller stopped was not wanted, and what went down with its caller did not fail. */
function hasFailed({ status, reason, callId }: StoredRun, caller: StoredRun): boolean {
  if (status !== "cancelled") return status === "error" || status === "timeout";
  if (retriedRunId(callId)) return true;
  const byPerson = reason?.startsWith("Stopped by ") === true && reason !== `Stopped by ${caller.name}.`;
  return byPerson && caller.status !== "cancelled";
}

/** By the id of the run that each retries. */
export function retriesIn({ message, runs }: Work): Map<string, StoredRun> {
  return new Map(
    runs.flatMap((run) => {
      const retryOf = run.messageId === message.id && retriedRunId(run.callId);
      return retryOf ? [[retryOf, run] as const] : [];
    }),
  );
}

/** While it is, the agent may still try again itself. */
export function isAnswering({ message, runs }: Work): boolean {
  return runs.some((run) => run.messageId === message.id && run.kind === "root" && run.endedAt === null);
}

/**
 * The failures of a message's work that nobody has taken up. One below a subagent counts only if that
 * subagent succeeded, since otherwise it is the subagent that is retried. Chains are resumed instead.
 */
export function openFailures(work: Work): Failure[] {
  const { message, runs } = work;
  const byId = new Map(runs.map((run) => [run.id, run]));
  const lineOf = (run: StoredRun): StoredRun[] => {
    const parent = byId.get(run.parentRunId ?? "");
    return parent ? [...lineOf(parent), parent] : [];
  };
  const retried = retriesIn(work);
  const secondTries = new Set<StoredRun>();

  return runs.flatMap((run) => {
    if (run.messageId !== message.id || retried.has(run.id) || !run.given) return [];
    const [root, ...above] = lineOf(run);
    if (!root || !hasFailed(run, above.at(-1) ?? root)) return [];
    if ([root, ...above, run].some(({ isChain }) => isChain)) return [];
    if (above.some(({ status }) => status !== "completed")) return [];
    const secondTry = runs.find((later) => !secondTries.has(later) && takesUp(later, run));
    if (secondTry) secondTries.add(secondTry);
    return secondTry ? [] : [{ run, given: run.given, root, above }];
  });
}

/** What the new answer keeps of the message's work, and which files the retries of `failures` may replace. */
export function leftBy(work: Work, failures: Failure[]): Pick<RetryNotice, "kept" | "unfinished"> {
  const runs = work.runs.filter(({ messageId }) => messageId === work.message.id);
  const roots = runs.filter(({ kind }) => kind === "root");
  const reportedToChat = ({ parentRunId, callId }: StoredRun) =>
    retriedRunId(callId) !== null || roots.some(({ id }) => id === parentRunId);
  const succeeded = runs.filter((run) => run.status === "completed" && reportedToChat(run));
  const onAnswers = roots.toReversed().flatMap(({ files }) => files);

  const isFailed = new Set(failures.map(({ run }) => run.id));
  for (const { id, callId } of runs.toReversed())
    if (isFailed.has(id)) isFailed.add(retriedRunId(callId) ?? id);
  const leftOver = new Set(
    runs.flatMap(({ id, files }) => (isFailed.has(id) ? files : [])).map(({ hash }) => hash),
  );

  // A file may have been renamed as it rose, or edited by the agent in the chat.
  const files = succeeded
    .flatMap((run) => run.files)
    .map(
      (file) =>
        onAnswers.find(({ name, hash }) => name === file.name && hash === file.hash) ??
        onAnswers.find(({ hash }) => hash === file.hash) ??
        onAnswers.find(({ name }) => name === file.name) ??
        file,
    );
  const citations = new Map(succeeded.flatMap((run) => run.citations).map((source) => [source.id, source]));
  const unfinished = onAnswers.filter(
    ({ name, hash }) => leftOver.has(hash) && !files.some((file) => file.name === name),
  );
  return {
    kept: { files, citations: [...citations.values()] },
    unfinished: unfinished.map(({ name, hash }) => ({ name, hash })),
  };
}
