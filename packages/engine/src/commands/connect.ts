import { type Actor, pickConnection, type Services } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import type { Wait } from "../chat/state.ts";
import { retryConnection, skipConnection } from "../chat/waits.ts";
import { getConnectionRequest } from "../reads/waits.ts";
import { transition, unlessDeleted } from "../store/transition.ts";
import { demandAgentAccess } from "./ownership.ts";

function waitingFor(chat: Chat, integrationId: string): Wait[] {
  return chat.pendingWaits().filter((wait) => wait.request.integrationId === integrationId);
}

/** Five subagents that wait for one integration are one decision. Deciding again changes nothing. */
export async function decideConnectionRequest(
  actor: Actor,
  id: string,
  { decision, connectionId }: { decision: "retry" | "skip"; connectionId?: string },
): Promise<void> {
  const { conversationId, integrationId, runId, status } = await getConnectionRequest(actor, id);
  if (status !== "pending") return;
  const key = { workspaceId: actor.workspaceId, conversationId };
  if (decision === "retry") {
    await demandAgentAccess(actor, key, [runId]);
    if (connectionId) await pickConnection(actor, conversationId, integrationId, connectionId);
  }
  const settle = decision === "retry" ? retryConnection : skipConnection;
  await transition(actor.services, key, (chat) => {
    for (const wait of waitingFor(chat, integrationId)) settle(chat, wait);
  });
}

type Connected = { workspaceId: string; integrationId: string; userId?: string; connectionId?: string };

/**
 * Lets the calls go on that a new or renewed connection may serve: those in `userId`'s chats, and those
 * that wait for `connectionId` in anyone's. With neither, all that wait for the integration.
 */
export async function retryConnectionWaits(services: Services, connected: Connected): Promise<void> {
  const { workspaceId, integrationId, userId, connectionId } = connected;
  const whose = [
    ...(userId ? [{ userId }] : []),
    ...(connectionId ? [{ request: { path: ["connectionId"], equals: connectionId } }] : []),
  ];
  const waits = await services.db.prisma.wait.findMany({
    where: {
      workspaceId,
      kind: "connection",
      status: "pending",
      request: { path: ["integrationId"], equals: integrationId },
      ...(whose.length > 0 && { OR: whose }),
    },
    select: { id: true, conversationId: true },
  });
  const ids = new Set(waits.map((wait) => wait.id));
  for (const conversationId of new Set(waits.map((wait) => wait.conversationId))) {
    await transition(services, { workspaceId, conversationId }, (chat) => {
      for (const wait of chat.pendingWaits()) if (ids.has(wait.id)) retryConnection(chat, wait);
    }).catch(unlessDeleted);
  }
}
