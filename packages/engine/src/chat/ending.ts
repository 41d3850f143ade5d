import { letsCallRun, mergeFiles, type SubagentRef } from "@retinue/agent";
import { toFileRef } from "@retinue/contracts";
import type { Chat } from "./chat.ts";
import { closeOrphanedAttempt } from "./ledger.ts";
import { isHeld, release, setStatus } from "./runs.ts";
import type { Ending, InboxItem, LiveRun } from "./state.ts";
import { endWaitForChild, voidWaits } from "./waits.ts";

/** How long a stopped run's worker has to hand in its partial text and files. */
const LAST_WORDS_MS = 700;

export type Outcome = Pick<Ending, "status" | "reason" | "reasonCode"> & { quiet?: boolean };

export const COMPLETED: Outcome = { status: "completed", reason: null, reasonCode: null };

export function stopped(reason: string, quiet: boolean): Outcome {
  return { status: "cancelled", reason, reasonCode: "stopped", quiet };
}

function mark(chat: Chat, run: LiveRun, { quiet = false, ...outcome }: Outcome): void {
  if (run.ending) {
    run.ending.quiet ||= quiet;
    return;
  }
  run.ending = { ...outcome, quiet, deadline: chat.now + LAST_WORDS_MS };
  voidWaits(chat, run);
  if (isHeld(run)) chat.signals.abort.push(run.id);
}

export function stopDescendants(chat: Chat, runId: string, reason: string): void {
  for (const run of chat.live()) {
    if (run.ancestorIds.includes(runId)) mark(chat, run, stopped(reason, true));
  }
}

/**
 * From here on the run starts nothing. It ends when the chat settles, unless a worker still holds it.
 * Only a completed run leaves its descendants working: those are a root's background work.
 */
export function endRun(chat: Chat, run: LiveRun, outcome: Outcome): void {
  mark(chat, run, outcome);
  if (outcome.status === "completed") return;
  const what = { cancelled: "was stopped", error: "failed", timeout: "ran out of time" }[outcome.status];
  stopDescendants(chat, run.id, `Stopped because ${run.name} ${what}.`);
}

/** Reaches background work, unread reports and queued messages too. */
export function stopEverything(chat: Chat, reason: string): void {
  for (const run of chat.live()) mark(chat, run, stopped(reason, true));
  for (const item of chat.inbox.all()) item.quiet = true;
}

export function refOf(run: LiveRun): SubagentRef | undefined {
  const { id: runId, threadId, kind, agentId, name, toolScope } = run;
  return kind === "root" ? undefined : { runId, threadId, kind, agentId, name, toolScope };
}

/** Files of subagents whose results the run will never read still rise through it. */
function attachUnreadFiles(chat: Chat, run: LiveRun, unread: InboxItem[]): void {
  const files = unread.flatMap(({ body }) => {
    if (body.mail.type !== "subagent_result" || body.parentRunId !== run.id) return [];
    body.attached = true;
    return body.mail.result.files;
  });
  if (files.length === 0) return;
  const names = new Map([...run.files, ...files].map((file) => [file.id, file.name]));
  run.files = mergeFiles([...run.files, ...files]).map((file) =>
    names.get(file.id) === file.name ? file : chat.keepFile(file),
  );
}

/** The roots' thread goes on, so what a failed or stopped root left unread is kept for the next turn. */
function leaveMailToNextRoot(chat: Chat, run: LiveRun, unread: InboxItem[]): void {
  for (const item of unread) {
    const { mail, parentRunId } = item.body;
    if (mail.type === "message" && mail.runId === run.id) {
      mail.stopped = true;
      item.quiet = true;
    }
    if (letsCallRun(mail) && run.admitted) chat.inbox.remove(item);
    // Left loud, the reports of a turn that failed before it read them would start it again without end.
    const startedIt = run.trigger === "report" && run.checkpoint === 0 && item.messageId === run.messageId;
    if (mail.type === "subagent_result" && (parentRunId === run.id || startedIt)) item.quiet = true;
  }
}

/** A chain reads a stage's results when all are in, so one that is stopped leaves those of finished steps. */
function isKeptForResuming({ isChain }: LiveRun, { body: { mail } }: InboxItem): boolean {
  return isChain === true && mail.type === "subagent_result" && mail.result.status === "completed";
}

function deliver(chat: Chat, run: LiveRun, { status, reason, quiet }: Ending): void {
  const subagent = refOf(run);
  if (!subagent || run.parentThreadId === null || run.parentRunId === null) return;
  if (run.awaitedBy !== null) endWaitForChild(chat, run.awaitedBy);
  // Its task went unread, so there is no context to follow up on.
  if (run.trigger === "call" && run.transcript.entries === 0) subagent.neverBegan = true;

  const { text, output, files, citations, transcript } = run;
  const item = chat.post(
    { threadId: run.parentThreadId, messageId: run.messageId },
    {
      type: "subagent_result",
      callId: run.awaitedBy,
      result: { subagent, status, reason, text, output, files, citations, transcript },
    },
  );
  item.quiet = quiet;
  item.body.parentRunId = run.parentRunId;
}

function finish(chat: Chat, run: LiveRun, ending: Ending): void {
  if (isHeld(run)) {
    const partial = chat.partialTexts[run.attempt?.id ?? ""] ?? "";
    closeOrphanedAttempt(chat, run, "aborted", partial);
    if (partial.trim()) run.text = partial;
    release(run, chat.now);
  }

  const unread = chat.unread(run.threadId);
  if (run.kind !== "root") {
    attachUnreadFiles(chat, run, unread);
    for (const item of unread) if (!isKeptForResuming(run, item)) chat.inbox.remove(item);
  } else if (ending.status !== "completed") {
    attachUnreadFiles(chat, run, unread);
    leaveMailToNextRoot(chat, run, unread);
  }

  run.endedAt = chat.now;
  run.admitted = false;
  run.job = null;
  run.dueAt = null;
  const eventId = setStatus(chat, run, ending.status, {
    text: run.text,
    output: run.output,
    files: run.files.map(toFileRef),
    citations: run.citations.length > 0 ? run.citations : undefined,
    reason: ending.reason ?? undefined,
    reasonCode: ending.reasonCode ?? undefined,
  });
  if (run.kind === "root") {
    chat.row.updatedAt = chat.now;
    if (ending.status !== "cancelled") chat.row.answerEventId = eventId;
  }
  deliver(chat, run, ending);
}

/** Ends the runs that can end, deepest first, so that files rise through every level in one pass. */
export function finishEndings(chat: Chat): void {
  const heldUp = new Set<string>();
  const ending = chat.live().filter((run) => run.ending);
  for (const run of ending.sort((a, b) => b.ancestorIds.length - a.ancestorIds.length)) {
    if (!run.ending) continue;
    const awaitsWorker = isHeld(run) && chat.now < run.ending.deadline;
    const awaitsChildren = heldUp.has(run.id) && run.ending.status !== "completed";
    if (awaitsWorker || awaitsChildren) heldUp.add(run.parentRunId ?? "");
    else finish(chat, run, run.ending);
  }
}
