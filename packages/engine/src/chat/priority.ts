import type { RunJob } from "@retinue/infra";
import type { Chat } from "./chat.ts";

/** A workspace is quiet while it has no more runs than this at work or in line: a full team, and a few more. */
export const QUIET_RUNS = 20;
/** The priorities of quiet workspaces' jobs are below this, and a full worker keeps room for them. */
export const BUSY_PRIORITY = 6;

/**
 * The jobs that one transaction woke. Quiet workspaces go first. Within each kind roots do, since a person
 * is waiting, and then the subagents of the workspaces that have the fewest at work.
 */
export function jobsOf(chats: Chat[], load: { active: number; working: number | null }): RunJob[] {
  let { active } = load;
  return chats.flatMap((chat) => {
    const busyness = Math.ceil(Math.log2((load.working ?? chat.placesHeld) + 1));
    return [...chat.woken].flatMap(({ id: runId, wake, job, kind }) => {
      if (job === null) return [];
      const rank = kind === "root" ? 0 : busyness;
      const priority = active++ < QUIET_RUNS ? Math.min(rank, BUSY_PRIORITY - 1) : BUSY_PRIORITY + rank;
      return { runId, wake, priority };
    });
  });
}
