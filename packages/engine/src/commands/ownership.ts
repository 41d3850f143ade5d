import { notFound, RetinueError } from "@retinue/contracts";
import { type Actor, chatAgent } from "@retinue/workspace";
import type { ChatKey } from "../store/read-chat.ts";

// Only its person acts on a chat, shared or not: to anybody else there is nothing to act on.

export async function ownChat(
  actor: Actor,
  id: string,
): Promise<ChatKey & { agentId: string; draftVersion: number | null }> {
  const { workspaceId, userId } = actor;
  const chat = await actor.services.db.prisma.conversation.findFirst({
    where: { workspaceId, userId, id },
    select: { agentId: true, draftVersion: true },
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
    select: { workspaceId: true, conversationId: true, status: true },
  });
  if (!wait) throw notFound(kind);
  return wait;
}

/**
 * For what keeps a chat's agent working: answers, approvals, notes and retries. Denying and stopping need no
 * access. Work that is under way outlasts an unpublish, on the version that it started with.
 */
export async function demandAgentAccess(actor: Actor, { conversationId }: ChatKey): Promise<void> {
  await chatAgent(actor, await ownChat(actor, conversationId)).catch((error: unknown) => {
    if (!(error instanceof RetinueError)) throw error;
    if (error.code === "not_published") return;
    throw new RetinueError(
      "forbidden",
      "This chat's agent was deleted or is no longer shared with you, so its work cannot go on. Stop the chat, or ask the agent's owner.",
    );
  });
}
