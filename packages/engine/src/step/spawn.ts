import {
  cycleReached,
  type DelegateIntent,
  HELPERS,
  inheritDepth,
  lastReply,
  openAccount,
  type RunSetup,
  reachExceeded,
  type Sibling,
} from "@retinue/agent";
import { cut, LIMITS } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { refuse } from "@retinue/tools";
import { backgroundResult } from "../chat/background.ts";
import { refOf } from "../chat/ending.ts";
import { reportLimit } from "../chat/ledger.ts";
import { createRun } from "../chat/runs.ts";
import { waitForChild } from "../chat/waits.ts";
import type { Turn } from "./turn.ts";

export type DelegateCall = { callId: string; intent: DelegateIntent };

const SIBLINGS_LISTED = 20;
const PREVIEW_CHARS = 160;

function looksOf({ kind, agent }: DelegateIntent): { name: string; icon: string } {
  return kind === "worker" || kind === "researcher" ? HELPERS[kind] : agent.config;
}

/** Counts the call against its message's limits, or says why it cannot start. */
function admitCall({ chat, run }: Turn, { kind, agent, threadId }: DelegateIntent, busyThreads: Set<string>) {
  if (threadId !== null && busyThreads.has(threadId)) {
    return "That subagent is still at work. Wait for its result, or reach it with message_agent.";
  }
  const { reach } = chat.messageOf(run);
  const cycle =
    kind === "agent" ? cycleReached(run.path, { agentId: agent.id, name: agent.config.name }) : null;
  const limit = cycle ?? reachExceeded(reach, kind === "agent" ? agent.id : null, chat.tier);
  if (limit) {
    reportLimit(chat, run, limit);
    return `This call did not start. ${limit.message} Do the work yourself, or use an agent that is not affected.`;
  }
  reach.subagents += 1;
  if (kind === "agent" && !reach.agentIds.includes(agent.id)) reach.agentIds.push(agent.id);
  if (threadId !== null) busyThreads.add(threadId);
  return null;
}

function spawn(
  turn: Turn,
  { callId, intent }: DelegateCall,
  peers: Pick<RunSetup, "siblings" | "siblingCount">,
) {
  const { chat, run: parent, plan } = turn;
  const { kind, agent, task, background, toolScope } = intent;
  const { delegation, budget } = agent.config;
  const { name, icon } = looksOf(intent);
  const id = newId();
  const setter = { agentId: agent.id, name: agent.config.name };
  // A clone or helper has its parent's settings, which already bind it through the parent.
  const own = kind === "agent";

  const child = createRun(
    chat,
    {
      id,
      messageId: parent.messageId,
      threadId: intent.threadId ?? id,
      kind,
      trigger: intent.threadId === null ? "call" : "follow_up",
      agentId: agent.id,
      agentVersion: agent.version,
      name,
      parentRunId: parent.id,
      parentThreadId: parent.threadId,
      callId,
      batchId: `${parent.id}/${lastReply(turn.thread, parent.id)?.position}`,
      background,
      ancestorIds: [...parent.ancestorIds, parent.id],
      path: [...parent.path, { agentId: agent.id, name }],
      toolScope,
      depthLimit: inheritDepth(parent.depthLimit, delegation.maxDepth, setter),
      parallelLimits: [
        ...parent.parallelLimits,
        ...(own && delegation.maxParallel !== null ? [{ belowRunId: id, max: delegation.maxParallel }] : []),
      ],
      account: own ? openAccount(budget, setter) : null,
      timeLimitMs: (plan.agent.config.delegation.timeoutSeconds ?? LIMITS.subagentSeconds) * 1000,
    },
    {
      task,
      icon,
      setup: {
        model: intent.model,
        person: plan.setup.person,
        // A run that was not given the chat's files cannot pass them on.
        chatFiles: plan.setup.chatFiles && intent.shareChatFiles,
        parentConversation: intent.shareConversation,
        toolScope,
        ...peers,
      },
    },
  );

  chat.post(child, {
    type: "task",
    text: task,
    files: intent.files.map((file) => chat.keepFile(file)),
    parentConversation: intent.shareConversation
      ? { threadId: parent.threadId, entries: turn.nextPosition }
      : null,
  });
  if (!background) return waitForChild(chat, parent, callId);
  const text = backgroundResult(
    child,
    "It is working in the background. Its report will reach you when it ends.",
  );
  turn.finishBackgroundCall(callId, text, refOf(child));
}

/** Creates the subagents of one batch, in call order, in the transaction that records their calls. */
export function spawnBatch(turn: Turn, calls: DelegateCall[]): void {
  if (calls.length === 0) return;
  const busyThreads = new Set(turn.chat.live().map((run) => run.threadId));
  const accepted = calls.filter(({ callId, intent }) => {
    const refusal = admitCall(turn, intent, busyThreads);
    if (refusal) turn.finishCall(callId, refuse(refusal));
    return refusal === null;
  });

  const first = accepted
    .slice(0, SIBLINGS_LISTED + 1)
    .map(({ intent }): Sibling => ({ name: looksOf(intent).name, preview: cut(intent.task, PREVIEW_CHARS) }));
  for (const [index, call] of accepted.entries()) {
    const siblings = first.filter((_, other) => other !== index).slice(0, SIBLINGS_LISTED);
    spawn(turn, call, { siblings, siblingCount: accepted.length - 1 });
  }
}
