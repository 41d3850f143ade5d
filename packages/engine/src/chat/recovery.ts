import type { Chat } from "./chat.ts";
import { endRun } from "./ending.ts";
import { closeOrphanedAttempt } from "./ledger.ts";
import { release, requestJob, requeue } from "./runs.ts";
import type { LiveRun } from "./state.ts";
import { expire } from "./waits.ts";

const MAX_CRASHES = 4;

/** Counts a failure that stored nothing. Returns whether the run may be tried again. */
export function countCrash(chat: Chat, run: LiveRun): boolean {
  run.crashes += 1;
  if (run.crashes < MAX_CRASHES) return true;
  endRun(chat, run, {
    status: "error",
    reasonCode: "crashed",
    reason: `Its worker failed ${MAX_CRASHES} times in a row on the same step. Try again; if it happens again, the operator should look at the worker's log.`,
  });
  return false;
}

function takeFromLostWorker(chat: Chat, run: LiveRun, leaseUntil: number): void {
  closeOrphanedAttempt(chat, run, "lost");
  // It is known to have worked only until its worker was last heard from.
  release(run, leaseUntil - run.leaseMs);
  if (countCrash(chat, run)) requeue(chat, run);
}

/**
 * Does whatever time has made due. `workerIsFree` says that the caller has room for jobs: only then
 * is a job that nobody took lost, rather than still in line.
 */
export function sweepChat(chat: Chat, workerIsFree: boolean): void {
  for (const wait of chat.pendingWaits()) {
    if (wait.dueAt !== null && wait.dueAt <= chat.now) expire(chat, wait);
  }
  for (const run of chat.live()) {
    if (run.ending) continue;
    if (run.leaseUntil !== null && run.leaseUntil < chat.now) takeFromLostWorker(chat, run, run.leaseUntil);
    else if (run.job && run.job.lostAt <= chat.now) {
      if (workerIsFree) requestJob(chat, run, run.job.losses + 1);
      else run.job.lostAt = chat.now + 5000;
    }
  }
}
