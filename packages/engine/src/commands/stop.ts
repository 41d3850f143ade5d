import { setTimeout as sleep } from "node:timers/promises";
import type { Actor } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import { endRun, stopDescendants, stopped } from "../chat/ending.ts";
import type { ChatKey } from "../store/read-chat.ts";
import { transition } from "../store/transition.ts";
import { chatOfRun, ownChat } from "./ownership.ts";

const LOOK_AGAIN_MS = 40;

/**
 * Returns once the stopped runs have ended. Each look is a transition, which ends them itself when
 * their workers have missed the deadline; so a stop needs no worker to be alive.
 */
async function stopAndWait({ services }: Actor, key: ChatKey, stop: (chat: Chat) => void): Promise<void> {
  const ending = await transition(services, key, (chat) => {
    stop(chat);
    return chat.live().flatMap((run) => (run.ending ? [run.id] : []));
  });
  while (await transition(services, key, (chat) => ending.some((id) => chat.liveRun(id))))
    await sleep(LOOK_AGAIN_MS);
}

function stopEverything(actor: Actor, chat: Chat): void {
  // Ancestors come first, so a descendant's reason names the run above it.
  for (const run of chat.live()) endRun(chat, run, stopped(`Stopped by ${actor.name}.`, true));
  for (const item of chat.inbox.all()) item.quiet = true;
}

/** Reaches background work, unread reports and queued messages too. */
export async function stopConversation(actor: Actor, id: string): Promise<void> {
  await stopAndWait(actor, await ownChat(actor, id), (chat) => stopEverything(actor, chat));
}

export async function stopRun(actor: Actor, runId: string): Promise<void> {
  const { name, ...key } = await chatOfRun(actor, runId);
  await stopAndWait(actor, key, (chat) => {
    const run = chat.liveRun(runId);
    if (run) endRun(chat, run, stopped(`Stopped by ${actor.name}.`, false));
    // A root that has answered may still have background work below it.
    else stopDescendants(chat, runId, `Stopped because ${name} was stopped.`);
  });
}

/** Only an idle chat is deleted, so that no place under the workspace's cap goes with it. */
export async function deleteConversation(actor: Actor, id: string): Promise<void> {
  const { workspaceId, userId, services } = actor;
  const where = { workspaceId, userId, id, idle: true };
  while ((await services.db.prisma.conversation.deleteMany({ where })).count === 0)
    await stopConversation(actor, id);
}
