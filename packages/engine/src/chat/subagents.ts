import {
  cycleReached,
  type DelegateIntent,
  HELPERS,
  inheritDepth,
  type Limit,
  openAccount,
  type RunSetup,
  reachExceeded,
  type Sibling,
} from "@retinue/agent";
import { cut } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Chat } from "./chat.ts";
import { createRun } from "./runs.ts";
import type { LiveRun, Origin } from "./state.ts";

export type DelegateCall = { callId: string; intent: DelegateIntent };

export type Peers = Pick<RunSetup, "siblings" | "siblingCount" | "resumes" | "retryOf">;

/** What comes with a task. It is stored with the run's setup too, since a run may end before it reads it. */
export type Given = Pick<DelegateIntent, "files"> & {
  parentConversation: { threadId: string; entries: number } | null;
};

const SIBLINGS_LISTED = 20;
const PREVIEW_CHARS = 160;

export function looksOf({ kind, agent }: DelegateIntent): { name: string; icon: string } {
  return kind === "worker" || kind === "researcher" ? HELPERS[kind] : agent.config;
}

/** What each call of a batch, by its index, is told of the others. */
export function peersIn(batch: DelegateCall[]): (index: number) => Peers {
  const first = batch
    .slice(0, SIBLINGS_LISTED + 1)
    .map(({ intent }): Sibling => ({ name: looksOf(intent).name, preview: cut(intent.task, PREVIEW_CHARS) }));
  return (index) => ({
    siblings: first.filter((_, other) => other !== index).slice(0, SIBLINGS_LISTED),
    siblingCount: batch.length - 1,
  });
}

/** The limit that keeps the call from starting, if one does. */
export function limitOn(chat: Chat, origin: Origin, { kind, agent }: DelegateIntent): Limit | null {
  const target = kind === "agent" ? { agentId: agent.id, name: agent.config.name } : null;
  const cycle = target && cycleReached(origin.path, target);
  return cycle ?? reachExceeded(chat.messageOf(origin).reach, target?.agentId ?? null, chat.tier);
}

export function countCall(chat: Chat, origin: Origin, { kind, agent }: DelegateIntent): void {
  const { reach } = chat.messageOf(origin);
  reach.subagents += 1;
  if (kind === "agent" && !reach.agentIds.includes(agent.id)) reach.agentIds.push(agent.id);
}

export function createSubagent(
  chat: Chat,
  origin: Origin,
  { callId, intent }: DelegateCall,
  peers: Peers,
): LiveRun {
  const { kind, agent, task, background, toolScope, shareConversation } = intent;
  const { delegation, budget } = agent.config;
  const { name, icon } = looksOf(intent);
  const id = newId();
  const setter = { agentId: agent.id, name: agent.config.name };
  // A clone or helper has its parent's settings, which already bind it through the parent.
  const own = kind === "agent";
  const max = own ? delegation.maxParallel : null;
  const parentConversation = shareConversation
    ? { threadId: origin.threadId, entries: origin.entries }
    : null;
  const setup: RunSetup & { given: Given } = {
    model: intent.model,
    person: origin.person,
    // A run that was not given the chat's files cannot pass them on.
    chatFiles: origin.chatFiles && intent.shareChatFiles,
    parentConversation: shareConversation,
    toolScope,
    ...peers,
    given: { files: intent.files, parentConversation },
  };

  const child = createRun(
    chat,
    {
      id,
      messageId: origin.messageId,
      threadId: intent.threadId ?? id,
      kind,
      trigger: intent.threadId === null ? "call" : "follow_up",
      agentId: agent.id,
      agentVersion: agent.version,
      name,
      parentRunId: origin.id,
      parentThreadId: origin.reportTo,
      callId,
      batchId: origin.batchId,
      ancestorIds: [...origin.ancestorIds, origin.id],
      path: [...origin.path, { agentId: agent.id, name }],
      toolScope,
      depthLimit: inheritDepth(origin.depthLimit, delegation.maxDepth, setter),
      parallelLimits: [
        ...origin.parallelLimits,
        ...(max === null ? [] : [{ belowRunId: id, max, agentName: name }]),
      ],
      account: own ? openAccount(budget, setter) : null,
      timeLimitMs: origin.timeLimitMs,
    },
    { task, icon, background, setup },
  );

  chat.post(child, {
    type: "task",
    text: task,
    files: intent.files.map((file) => chat.keepFile(file)),
    parentConversation,
  });
  return child;
}
