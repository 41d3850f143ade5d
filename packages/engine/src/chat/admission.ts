import type { Chat } from "./chat.ts";
import { requestJob } from "./runs.ts";
import type { LiveRun } from "./state.ts";

/** The workspace's counter, locked, and the other chat that has waited longest for a place. */
export type WorkspaceLoad = { working: number; oldestStarved: { id: string; since: number } | null };

export type Admission = {
  /** The workspace's subagents that hold a place afterwards. */
  working: number;
  /** Another chat, to be offered the places that are left. */
  offerTo: string | null;
};

/** The queued subagents that the chat's own caps have room for, in order. */
export function admissible(chat: Chat): LiveRun[] {
  const working = chat.working();
  const chosen: LiveRun[] = [];
  const fits = (run: LiveRun) =>
    run.parallelLimits.every(
      ({ belowRunId, max }) =>
        working.filter((other) => belowRunId === null || other.ancestorIds.includes(belowRunId)).length < max,
    );
  for (const run of chat.live()) {
    if (working.length >= chat.tier.parallelPerChat) break;
    if (run.kind === "root" || run.status !== "queued" || run.admitted || run.ending || !fits(run)) continue;
    working.push(run);
    chosen.push(run);
  }
  return chosen;
}

/** Whether this transaction takes or frees places, and so needs the workspace's counter. */
export function needsLoad(chat: Chat, wanting: LiveRun[]): boolean {
  return wanting.length > 0 || chat.working().length !== chat.placesHeld || chat.row.starvedSince !== null;
}

/** Gives out the workspace's free places, unless another chat has been waiting for them longer. */
export function admit(chat: Chat, wanting: LiveRun[], { working, oldestStarved }: WorkspaceLoad): Admission {
  const { row } = chat;
  const taken = working - chat.placesHeld + chat.working().length;
  const free = Math.max(0, chat.tier.parallelPerWorkspace - taken);
  const behind =
    oldestStarved !== null && oldestStarved.since < (row.starvedSince ?? Number.POSITIVE_INFINITY);

  const admitted = behind ? [] : wanting.slice(0, free);
  for (const run of admitted) {
    run.admitted = true;
    requestJob(chat, run);
  }

  if (admitted.length === wanting.length) row.starvedSince = null;
  // A chat that got some of what it wants goes to the back of the line.
  else if (admitted.length > 0 || row.starvedSince === null) row.starvedSince = chat.now;

  return {
    working: taken + admitted.length,
    offerTo: free > admitted.length ? (oldestStarved?.id ?? null) : null,
  };
}
