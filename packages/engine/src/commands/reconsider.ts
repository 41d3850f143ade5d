import type { Services } from "@retinue/workspace";
import { transition, unlessDeleted } from "../store/transition.ts";

/** After a change to a tier or a cap: queued subagents that now fit start without waiting for one to end. */
export async function reconsiderQueued(services: Services, workspaceId?: string): Promise<void> {
  const chats = await services.db.unscoped("A tier is shared by workspaces").conversation.findMany({
    where: { workspaceId, capNotice: { not: null } },
    select: { workspaceId: true, id: true },
  });
  for (const chat of chats) {
    const key = { workspaceId: chat.workspaceId, conversationId: chat.id };
    await transition(services, key, () => {}).catch(unlessDeleted);
  }
}
