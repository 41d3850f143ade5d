import { AgentConfig } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { type LiveAgent, liveAgent } from "./live.ts";
import { agentFor } from "./profiles.ts";
import { configJson } from "./rows.ts";

/** The draft, frozen as a version numbered -revision, so that its runs outlast later edits as any run does. */
export async function draftAgent(actor: Actor, id: string): Promise<LiveAgent> {
  await agentFor(actor, "edit", id);
  const { workspaceId, userId } = actor;
  const { prisma } = actor.services.db;
  const { draft, revision } = await prisma.agent.findUniqueOrThrow({ where: { workspaceId, id } });
  const config = AgentConfig.parse(draft);
  const version = -revision;
  await prisma.agentVersion.createMany({
    data: { workspaceId, agentId: id, version, config: configJson(config), publishedById: userId },
    skipDuplicates: true,
  });
  return { id, version, config };
}

/** What a message to this chat runs. */
export function chatAgent(
  actor: Actor,
  chat: { agentId: string; draftVersion: number | null },
): Promise<LiveAgent> {
  return (chat.draftVersion === null ? liveAgent : draftAgent)(actor, chat.agentId);
}
