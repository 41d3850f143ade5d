import type { Chat } from "./chat.ts";
import { requestJob } from "./runs.ts";
import type { LiveRun, ParallelLimit } from "./state.ts";

/** The workspace's counter, locked, and the other chat that has waited longest for a place. */
export type WorkspaceLoad = { working: number; oldestStarved: { id: string; since: number } | null };

type Admission = {
  /** The workspace's subagents that hold a place afterwards. */
  working: number;
  /** Another chat, to be offered the places that are left. */
  offerTo: string | null;
};

const lower = (tiers: number, own: number | null) => Math.min(tiers, own ?? tiers);
const chatCap = ({ tier, rules }: Chat) => lower(tier.parallelPerChat, rules.parallelPerChat);
const workspaceCap = ({ tier, rules }: Chat) => lower(tier.parallelPerWorkspace, rules.parallelPerWorkspace);

const wantsPlace = (run: LiveRun) =>
  run.kind !== "root" && run.status === "queued" && !run.admitted && !run.ending;

/** The setting of an agent above the run that has no room for it. */
function fullLimit(run: LiveRun, working: LiveRun[]): ParallelLimit | undefined {
  return run.parallelLimits.find(
    ({ belowRunId, max }) =>
      working.filter((other) => belowRunId === null || other.ancestorIds.includes(belowRunId)).length >= max,
  );
}

/** The queued subagents that the chat's own caps have room for, in order. */
export function admissible(chat: Chat): LiveRun[] {
  const working = chat.working();
  const chosen: LiveRun[] = [];
  for (const run of chat.live()) {
    if (working.length >= chatCap(chat)) break;
    if (!wantsPlace(run) || fullLimit(run, working)) continue;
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
function admit(chat: Chat, wanting: LiveRun[], { working, oldestStarved }: WorkspaceLoad): Admission {
  const { row } = chat;
  const taken = working - chat.placesHeld + chat.working().length;
  const free = Math.max(0, workspaceCap(chat) - taken);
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

function describeCap(chat: Chat, held: LiveRun): string {
  const { tier } = chat;
  const allows = (max: number) => `${max} subagent${max === 1 ? "" : "s"} at once`;
  const setBy = (max: number, tiers: number, where: string) =>
    max < tiers
      ? `This workspace allows ${allows(max)} ${where}. One of its admins can raise that.`
      : `The ${tier.name} tier allows ${allows(max)} ${where}. The operator can change the tier.`;

  if (chat.row.starvedSince !== null)
    return setBy(workspaceCap(chat), tier.parallelPerWorkspace, "across all chats");
  const own = fullLimit(held, chat.working());
  if (own) return `${own.agentName} allows ${allows(own.max)}. One of its editors can raise that.`;
  return setBy(chatCap(chat), tier.parallelPerChat, "in a chat");
}

/** Tells the chat which cap its queued subagents wait under, whenever that changes. */
export function announceCap(chat: Chat): void {
  const held = chat.live().find(wantsPlace);
  const message = held ? describeCap(chat, held) : null;
  if (message === chat.row.capNotice) return;
  chat.row.capNotice = message;
  chat.emit({ type: "cap.changed", runId: held?.id ?? chat.events.at(-1)?.runId ?? "", message });
}

/** Admits for the chats that share a transaction, one after another. Returns the chats to offer what is left. */
export function admitAll(wanted: Map<Chat, LiveRun[]>, chats: Chat[], load: WorkspaceLoad) {
  let { working } = load;
  const offers = new Set<string>();
  for (const [chat, wanting] of wanted) {
    let { oldestStarved } = load;
    for (const { row } of chats) {
      const since = row === chat.row ? null : row.starvedSince;
      if (since !== null && since < (oldestStarved?.since ?? Number.POSITIVE_INFINITY))
        oldestStarved = { id: row.id, since };
    }
    const admission = admit(chat, wanting, { working, oldestStarved });
    working = admission.working;
    if (admission.offerTo) offers.add(admission.offerTo);
  }
  return { working, offers };
}
