import { notFound, RetinueError } from "@retinue/contracts";
import { type Actor, chatAgent, liveAgent } from "@retinue/workspace";
import type { ChatKey } from "../store/read-chat.ts";

// Only its person acts on a chat, shared or not: to anybody else there is nothing to act on.

export type OwnChat = ChatKey & {
  agentId: string;
  draftVersion: number | null;
  purpose: string;
  waitingOnYou: boolean;
};

export async function ownChat(actor: Actor, id: string): Promise<OwnChat> {
  const { workspaceId, userId } = actor;
  const chat = await actor.services.db.prisma.conversation.findFirst({
    where: { workspaceId, userId, id },
    select: { agentId: true, draftVersion: true, purpose: true, waitingOnYou: true },
  });
  if (!chat) throw notFound("chat");
  return { workspaceId, conversationId: id, ...chat };
}

export async function chatOfRun(actor: Actor, id: string): Promise<ChatKey & { name: string }> {
  const { workspaceId, userId } = actor;
  const run = await actor.services.db.prisma.run.findFirst({
    where: { workspaceId, id, conversation: { userId } },
    select: { workspaceId: true, conversationId: true, name: true },
  });
  if (!run) throw notFound("run");
  return run;
}

export async function ownWait(actor: Actor, kind: "approval" | "question", id: string) {
  const { workspaceId, userId } = actor;
  const wait = await actor.services.db.prisma.wait.findFirst({
    where: { workspaceId, userId, kind, id },
    select: { workspaceId: true, conversationId: true, runId: true, status: true },
  });
  if (!wait) throw notFound(kind);
  return wait;
}

/** The agents that got the messages which these runs work on. */
async function agentsAtWork(actor: Actor, { workspaceId, conversationId }: ChatKey, runIds: string[]) {
  const { prisma } = actor.services.db;
  const runs = await prisma.run.findMany({
    where: { workspaceId, conversationId, id: { in: runIds } },
    select: { messageId: true },
  });
  const messageId = { in: runs.map((run) => run.messageId) };
  const roots = await prisma.run.findMany({
    where: { workspaceId, conversationId, parentRunId: null, messageId },
    select: { agentId: true, name: true },
  });
  return new Map(roots.map(({ agentId, name }) => [agentId, name]));
}

/**
 * For what keeps runs working: answers, approvals, notes and retries. Denying and stopping need no access.
 * Work that is under way outlasts an unpublish, on the version that it started with. With no runs named, it
 * is the chat's own agent that counts.
 */
export async function demandAgentAccess(actor: Actor, key: ChatKey, runIds: string[] = []): Promise<void> {
  const chat = await ownChat(actor, key.conversationId);
  const agents = await agentsAtWork(actor, key, runIds);
  for (const id of agents.size > 0 ? agents.keys() : [chat.agentId]) {
    const own = id === chat.agentId;
    await (own ? chatAgent(actor, chat) : liveAgent(actor, id)).catch((error: unknown) => {
      if (!(error instanceof RetinueError)) throw error;
      if (error.code === "not_published") return;
      throw new RetinueError(
        "forbidden",
        `${own ? "This chat's agent" : agents.get(id)} was deleted or is no longer shared with you, so its work cannot go on. Stop the chat, or ask the agent's owner.`,
      );
    });
  }
}
