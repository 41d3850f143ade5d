import { knownTimeZone, TRIGGER_LIMITS } from "@retinue/contracts";
import type { Firing } from "@retinue/db";
import { newId } from "@retinue/infra";
import {
  defaultModel,
  isSuspended,
  liveAgent,
  Payload,
  type Services,
  type StoredTrigger,
  SUSPENDED,
  skipQueued,
  type TriggerKey,
  triggerBarredBecause,
  withTrigger,
} from "@retinue/workspace";
import { acceptMessage } from "../chat/messages.ts";
import { transition } from "../store/transition.ts";
import { checkTriggerInput, firingText } from "./message.ts";

/** Gives queued firings their chats, oldest first and as far as there is room. A firing never gets a second. */
export function openChats(services: Services, key: TriggerKey): Promise<void> {
  return withTrigger(services, key, async (tx, { workspaceId, id: triggerId, userId, agentId, name }) => {
    const queued = { workspaceId, triggerId, status: "queued" } as const;
    const reason = (await isSuspended(tx, workspaceId)) ? SUSPENDED : await triggerBarredBecause(tx, key);
    if (reason) return skipQueued(tx, key, reason);
    const running = await tx.firing.count({ where: { ...queued, status: "running" } });
    const next = await tx.firing.findMany({
      where: queued,
      select: { id: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      take: Math.max(0, TRIGGER_LIMITS.firingsAtOnce - running),
    });
    for (const { id } of next) {
      const chat = { id: newId(), workspaceId, userId, agentId, triggerId, title: name };
      await tx.conversation.create({ data: chat });
      await tx.firing.updateMany({
        where: { workspaceId, id },
        data: { status: "running", conversationId: chat.id },
      });
    }
  });
}

/** A second sending does nothing: under the chat's lock, it finds the first. */
export async function sendFiring(
  services: Services,
  trigger: StoredTrigger,
  firing: Firing,
  conversationId: string,
): Promise<void> {
  const { workspaceId, userId, agentId, schedule } = trigger;
  const scope = { services, workspaceId, userId };
  const [agent, workspaceModel, owner] = await Promise.all([
    liveAgent(scope, agentId),
    defaultModel(scope),
    services.db.prisma.user.findUniqueOrThrow({ where: { id: userId } }),
  ]);
  checkTriggerInput(agent.config, trigger.input);
  const payload = Payload.nullable().parse(firing.payload);
  const files = [...trigger.files, ...(payload?.file ? [payload.file] : [])];

  await transition(services, { workspaceId, conversationId }, (chat) => {
    if (chat.row.lastMessageId !== null) return;
    acceptMessage(chat, {
      text: firingText(trigger, payload),
      files: files.map((file) => chat.keepFile(file)),
      idempotencyKey: firing.id,
      replaces: undefined,
      agent,
      trigger: { name: trigger.name, budget: trigger.budget },
      setup: {
        model: agent.config.model ?? workspaceModel,
        person: { name: owner.name, timeZone: knownTimeZone(schedule?.timeZone, owner.timeZone) },
        chatFiles: true,
        parentConversation: false,
        toolScope: null,
        siblings: [],
        siblingCount: 0,
      },
    });
  });
}
