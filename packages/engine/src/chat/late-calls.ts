import { type AgentVersion, budgetSpent, inheritDepth, openAccount } from "@retinue/agent";
import { RetinueError } from "@retinue/contracts";
import type { Chat } from "./chat.ts";
import { rootParallelLimits } from "./runs.ts";
import { refuseIfBarred } from "./standing.ts";
import type { LiveMessage, LiveRun, Origin } from "./state.ts";
import { countCall, createSubagent, type DelegateCall, limitOn, type Peers } from "./subagents.ts";

// A late call is one that the person starts for a caller that has moved on: a denied call, a chain that is
// resumed, a failed subagent. It works in the background, and reports to the agent in the chat.

export const conflict = (message: string) => new RetinueError("conflict", message);

export function refuseIfReplaced({ replaced }: LiveMessage): void {
  if (replaced) throw conflict("The message that started this work was sent again since.");
}

/** A transition reads a message only while that has live runs, so `stored` was read before it. */
export function reopenMessage(chat: Chat, stored: LiveMessage): LiveMessage {
  refuseIfBarred(chat);
  if (!chat.messages.get(stored.id)) chat.messages.add(structuredClone(stored));
  const message = chat.messageOf({ messageId: stored.id });
  refuseIfReplaced(message);
  return message;
}

/** To resume or retry is to go on, as a new message would, so what has no room for `calls` starts afresh. */
export function renewIfSpent(chat: Chat, message: LiveMessage, calls: number): void {
  const { account, reach } = message;
  if (budgetSpent(account)) {
    message.account = { ...openAccount(account.budget, account.setter), defaulted: account.defaulted };
  }
  if (reach.subagents + calls > chat.tier.subagentsPerMessage) reach.subagents = 0;
  message.reported = [];
}

/** A subagent that has ended, on the way from a root down to a late call. */
export type Caller = Pick<LiveRun, "id" | "kind" | "name"> & { agent: AgentVersion };

/** Where the last of `callers` stood in the tree or, with none, the root. */
export function placeBelow(message: LiveMessage, rootId: string, callers: Caller[]) {
  const { root } = message;
  const ids = [rootId, ...callers.map(({ id }) => id)];
  const path = [{ agentId: root.agentId, name: root.name }];
  const parallelLimits = rootParallelLimits(message);
  let { depthLimit } = root;
  for (const { id, kind, name, agent } of callers) {
    const { maxDepth, maxParallel: max } = agent.config.delegation;
    path.push({ agentId: agent.id, name });
    depthLimit = inheritDepth(depthLimit, maxDepth, { agentId: agent.id, name: agent.config.name });
    if (kind === "agent" && max !== null) parallelLimits.push({ belowRunId: id, max, agentName: name });
  }
  const id = callers.at(-1)?.id ?? rootId;
  return { id, messageId: message.id, ancestorIds: ids.slice(0, -1), path, depthLimit, parallelLimits };
}

export function startLateCall(
  chat: Chat,
  from: Omit<Origin, "reportTo">,
  call: DelegateCall,
  peers: Peers,
): LiveRun {
  const origin = { ...from, reportTo: chat.row.id };
  const intent = { ...call.intent, background: true };
  if (chat.live().some(({ threadId }) => threadId === intent.threadId)) {
    throw conflict(`${intent.agent.config.name} is still at work. Try again when it has finished.`);
  }
  const limit = limitOn(chat, origin, intent);
  if (limit) throw conflict(limit.message);
  countCall(chat, origin, intent);
  return createSubagent(chat, origin, { ...call, intent }, peers);
}

/** A call starts one run, so of two clicks the second fails, and then finds what the first started. */
export async function orAsStarted<Started>(
  starting: Promise<Started>,
  findStarted: () => Promise<Started | null>,
): Promise<Started> {
  try {
    return await starting;
  } catch (error) {
    const started = await findStarted();
    if (started) return started;
    throw error;
  }
}
