import { notFound } from "@retinue/contracts";
import type { Actor, Scope } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { agentFor, agentProfiles } from "../agents/profiles.ts";

/** Its changes hold drafts, so they stay its person's even when the chat is shared. */
export async function demandBuilderChat({ services, workspaceId, userId }: Scope, id: string): Promise<void> {
  const where = { workspaceId, userId, id, purpose: "builder" as const };
  if ((await services.db.prisma.conversation.count({ where })) === 0) throw notFound("chat");
}

export async function setOpenAgent(
  actor: Actor,
  conversationId: string,
  agentId: string | null,
): Promise<void> {
  await demandBuilderChat(actor, conversationId);
  const { openAgent } = actor.services.db.prisma;
  const where = { workspaceId: actor.workspaceId, conversationId };
  if (agentId === null) {
    await openAgent.deleteMany({ where });
    return;
  }
  await agentFor(actor, "edit", agentId);
  await openAgent.upsert({ where, create: { ...where, agentId }, update: { agentId } });
}

/** What the builder is told of a chat. Null: the chat was not started as a builder chat. */
export async function builderChat(scope: Scope, id: string) {
  const chat = await scope.services.db.prisma.conversation.findFirst({
    where: { workspaceId: scope.workspaceId, id, purpose: "builder" },
    select: { openAgent: true },
  });
  if (!chat) return null;
  const [agent] = await agentProfiles(scope, chat.openAgent ? [chat.openAgent.agentId] : []);
  return {
    open: agent && may(scope, { to: "edit", agent }) ? { id: agent.id, name: agent.draftName } : null,
  };
}
