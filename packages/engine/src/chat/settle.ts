import { letsCallRun } from "@retinue/agent";
import { hasNews, moveToBackground } from "./background.ts";
import type { Chat } from "./chat.ts";
import { endRun, finishEndings } from "./ending.ts";
import { isRetrying } from "./retries.ts";
import { announceWait, createRoot, requestJob, setStatus } from "./runs.ts";
import type { LiveRun } from "./state.ts";
import { isOnPerson } from "./waits.ts";

function canGoOn(chat: Chat, run: LiveRun): boolean {
  if (run.lingering) return hasNews(chat, run) || chat.subagentsOf(run).length === 0;
  return (
    chat.pendingWaits(run).length === 0 ||
    chat.unread(run.threadId).some((item) => letsCallRun(item.body.mail))
  );
}

/**
 * Waking is derived from the state, never sent as a signal. So it makes no difference whether a child
 * ends before or after its parent has parked, or how many end together: the parent wakes once.
 */
function wakeWaiting(chat: Chat): void {
  for (const run of chat.live()) {
    if (run.status !== "waiting" || run.ending) continue;
    if (!canGoOn(chat, run)) {
      announceWait(chat, run);
      continue;
    }
    run.lingering = false;
    setStatus(chat, run, "queued");
    if (run.admitted) requestJob(chat, run);
  }
}

function nextQueuedRoot(chat: Chat): LiveRun | undefined {
  return chat.live().find((run) => run.kind === "root" && !run.admitted && !run.ending);
}

/** A root that only waits for subagents makes way for the person's next message. */
function makeWayForMessage(chat: Chat): void {
  const root = chat.activeRoot();
  if (root?.status !== "waiting" || root.ending || !nextQueuedRoot(chat)) return;
  if (!chat.pendingWaits(root).every((wait) => wait.kind === "child")) return;
  moveToBackground(chat, root);
  // What is left are children that are ending, whose results it gets in a moment.
  if (chat.pendingWaits(root).length > 0) return;
  endRun(chat, root, {
    status: "completed",
    reason: "Its subagents go on in the background, since you wrote again.",
    reasonCode: "handed_over",
  });
  finishEndings(chat);
}

function startNextTurn(chat: Chat): void {
  if (chat.activeRoot()) return;
  const report = chat
    .unread(chat.row.id)
    .filter(({ quiet, body: { mail } }) => !quiet && mail.type === "subagent_result" && mail.callId === null)
    // The agent answers once, when all that the person retried has ended.
    .find(({ messageId }) => !isRetrying(chat, messageId));
  const next = nextQueuedRoot(chat) ?? (report && createRoot(chat, chat.messageOf(report), null));
  if (!next) return;
  next.admitted = true;
  requestJob(chat, next);
}

/** Draws the consequences of the transitions in one transaction. Admitting subagents comes after it. */
export function settle(chat: Chat): void {
  finishEndings(chat);
  wakeWaiting(chat);
  makeWayForMessage(chat);
  startNextTurn(chat);
}

/** Brings up to date what others read without the lock: the sidebar's marks, and the sweeper's times. */
export function summarise(chat: Chat): void {
  const live = chat.live();
  const waits = chat.pendingWaits();
  for (const run of live) {
    const times = [run.ending?.deadline, run.job?.lostAt].filter((time) => time !== undefined);
    run.dueAt = times.length > 0 ? Math.min(...times) : null;
  }
  for (const { runId, dueAt } of waits) {
    const run = chat.liveRun(runId);
    if (run && dueAt !== null) run.dueAt = Math.min(dueAt, run.dueAt ?? dueAt);
  }

  chat.row.waitingOnYou = waits.some(isOnPerson);
  const last = chat.events.at(-1);
  if (live.length === 0 && last) chat.emit({ type: "conversation.idle", runId: last.runId });
  chat.row.idle = live.length === 0;
}
