import {
  cycleReached,
  type DelegateIntent,
  HELPERS,
  inheritDepth,
  type Limit,
  openAccount,
  type RunSetup,
  reachExceeded,
} from "@retinue/agent";
import { newId } from "@retinue/infra";
import type { Chat } from "./chat.ts";
import { createRun } from "./runs.ts";
import type { LiveRun, Origin } from "./state.ts";

export type DelegateCall = { callId: string; intent: DelegateIntent };

export function looksOf({ kind, agent }: DelegateIntent): { name: string; icon: string } {
  return kind === "worker" || kind === "researcher" ? HELPERS[kind] : agent.config;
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
  peers: Pick<RunSetup, "siblings" | "siblingCount" | "resumes">,
): LiveRun {
  const { kind, agent, task, background, toolScope, shareConversation } = intent;
  const { delegation, budget } = agent.config;
  const { name, icon } = looksOf(intent);
  const id = newId();
  const setter = { agentId: agent.id, name: agent.config.name };
  // A clone or helper has its parent's settings, which already bind it through the parent.
  const own = kind === "agent";
  const max = own ? delegation.maxParallel : null;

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
    {
      task,
      icon,
      background,
      setup: {
        model: intent.model,
        person: origin.person,
        // A run that was not given the chat's files cannot pass them on.
        chatFiles: origin.chatFiles && intent.shareChatFiles,
        parentConversation: shareConversation,
        toolScope,
        ...peers,
      },
    },
  );

  chat.post(child, {
    type: "task",
    text: task,
    files: intent.files.map((file) => chat.keepFile(file)),
    parentConversation: shareConversation ? { threadId: origin.threadId, entries: origin.entries } : null,
  });
  return child;
}
