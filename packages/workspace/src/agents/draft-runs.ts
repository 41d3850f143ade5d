import type { Actor } from "../access/actor.ts";
import { readDraft } from "./draft-store.ts";
import { type LiveAgent, liveAgent } from "./live.ts";
import { configJson } from "./rows.ts";

/** The draft, frozen as a version numbered -revision, so that its runs outlast later edits as any run does. */
export async function draftAgent(actor: Actor, id: string): Promise<LiveAgent> {
  const { draft: config, revision } = await readDraft(actor, id);
  const { workspaceId, userId } = actor;
  const version = -revision;
  await actor.services.db.prisma.agentVersion.createMany({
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
