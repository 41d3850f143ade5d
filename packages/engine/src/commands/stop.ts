import { setTimeout as sleep } from "node:timers/promises";
import { type Actor, deleteIdleChat, type Services } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import { endRun, stopDescendants, stopEverything, stopped } from "../chat/ending.ts";
import type { ChatKey } from "../store/read-chat.ts";
import { transition, unlessDeleted } from "../store/transition.ts";
import { chatOfRun, ownChat } from "./ownership.ts";

const LOOK_AGAIN_MS = 40;

/**
 * Returns once the stopped runs have ended. Each look is a transition, which ends them itself when
 * their workers have missed the deadline; so a stop needs no worker to be alive.
 */
async function stopAndWait(services: Services, key: ChatKey, stop: (chat: Chat) => void): Promise<void> {
  const ending = await transition(services, key, (chat) => {
    stop(chat);
    return chat.live().flatMap((run) => (run.ending ? [run.id] : []));
  });
  while (await transition(services, key, (chat) => ending.some((id) => chat.liveRun(id))))
    await sleep(LOOK_AGAIN_MS);
}

export async function stopConversation(actor: Actor, id: string): Promise<void> {
  await stopAndWait(actor.services, await ownChat(actor, id), (chat) =>
    stopEverything(chat, `Stopped by ${actor.name}.`),
  );
}

/** Stops a workspace's chats, or those of one person, or one. The caller has checked the right to. */
export async function stopWork(
  services: Services,
  { workspaceId, userId, conversationId }: { workspaceId: string; userId?: string; conversationId?: string },
  reason: string,
): Promise<void> {
  const chats = await services.db.prisma.conversation.findMany({
    where: { workspaceId, userId, id: conversationId, idle: false },
    select: { id: true },
  });
  const stops = chats.map(({ id }) =>
    stopAndWait(services, { workspaceId, conversationId: id }, (chat) => stopEverything(chat, reason)).catch(
      unlessDeleted,
    ),
  );
  await Promise.all(stops);
}

export async function stopRun(actor: Actor, runId: string): Promise<void> {
  const { name, ...key } = await chatOfRun(actor, runId);
  await stopAndWait(actor.services, key, (chat) => {
    const run = chat.liveRun(runId);
    if (run) endRun(chat, run, stopped(`Stopped by ${actor.name}.`, false));
    // A root that has answered may still have background work below it.
    else stopDescendants(chat, runId, `Stopped because ${name} was stopped.`);
  });
}

/** Only an idle chat is deleted, so that no place under the workspace's cap goes with it. */
export async function deleteConversation(actor: Actor, id: string): Promise<void> {
  while (!(await deleteIdleChat(actor, id))) await stopConversation(actor, id);
}
