import { RetinueError, TRIGGER_LIMITS } from "@retinue/contracts";
import type { Firing } from "@retinue/db";
import {
  parseTrigger,
  pauseBarredTriggers,
  queueIfDue,
  type Services,
  type TriggerKey,
  triggerBarredBecause,
} from "@retinue/workspace";
import { unlessDeleted } from "../store/transition.ts";
import { CHAT_DELETED, endFiring, judgeFiring, type Outcome } from "./outcome.ts";
import { openChats, sendFiring } from "./start.ts";

// A firing is queued, given a chat, sent and judged. Each step is one transaction, derived from stored rows
// and safe to repeat, so any worker can take the next, or two at once, and one may die between any two.

/** A worker that is told to stop finishes its round first. */
const TRIGGERS_PER_ROUND = 50;
const GIVE_UP_SENDING_AFTER_MS = 10 * 60_000;

const NOT_STARTED: Outcome = {
  status: "failed",
  reason: "It could not be started. If this happens again, the operator should look at the worker's log.",
};

/**
 * Both indexes hold nothing that matches while no trigger is due or at work. When many are, workspaces
 * take turns, and chance keeps workers from all taking the same ones.
 */
function findTriggersWithWork({ db }: Services): Promise<TriggerKey[]> {
  return db.unscoped("Workers fire every workspace's triggers").$queryRaw`
    SELECT * FROM (
      SELECT "workspaceId", id FROM "Trigger" WHERE "nextRunAt" <= ${new Date()}
      UNION
      SELECT f."workspaceId", f."triggerId" FROM "Firing" f
      LEFT JOIN "Conversation" c ON (c."workspaceId", c.id) = (f."workspaceId", f."conversationId")
      WHERE f.status IN ('queued', 'running') GROUP BY 1, 2
      HAVING bool_or(f.status = 'running' AND c.idle IS NOT FALSE)
        OR (bool_or(f.status = 'queued')
          AND count(*) FILTER (WHERE f.status = 'running') < ${TRIGGER_LIMITS.firingsAtOnce})
    ) due
    ORDER BY row_number() OVER (PARTITION BY "workspaceId" ORDER BY random()), random()
    LIMIT ${TRIGGERS_PER_ROUND}`;
}

async function runningFirings({ db }: Services, { workspaceId, id: triggerId }: TriggerKey) {
  const firings = await db.prisma.firing.findMany({
    where: { workspaceId, triggerId, status: "running" },
    orderBy: { createdAt: "asc" },
  });
  const chats = await db.prisma.conversation.findMany({
    where: { workspaceId, id: { in: firings.flatMap((firing) => firing.conversationId ?? []) } },
    select: { id: true, idle: true, lastMessageId: true, createdAt: true },
  });
  return firings.map((firing) => ({ firing, chat: chats.find(({ id }) => id === firing.conversationId) }));
}

async function send(services: Services, firing: Firing, conversationId: string): Promise<void> {
  const { prisma } = services.db;
  const { workspaceId, triggerId: id } = firing;
  const trigger = await prisma.trigger.findFirst({ where: { workspaceId, id } });
  if (!trigger) return;
  try {
    await sendFiring(services, parseTrigger(trigger), firing, conversationId);
  } catch (error) {
    // Anything but a refusal may pass, and is tried again.
    if (!(error instanceof RetinueError) || error.code === "internal" || error.code === "unavailable")
      throw error;
    const outcome =
      error.code === "invalid_input"
        ? ({ status: "failed", reason: `The agent no longer takes its ${error.message}` } as const)
        : ({
            status: "skipped",
            reason: (await triggerBarredBecause(prisma, trigger)) ?? error.message,
          } as const);
    await endFiring(services, firing, outcome, { ifUnsent: conversationId });
  }
}

async function advanceTrigger(services: Services, key: TriggerKey): Promise<void> {
  const { workspaceId } = key;
  // First, so that a firing which is over does not make the next be skipped.
  for (const { firing, chat } of await runningFirings(services, key)) {
    if (chat && (!chat.idle || chat.lastMessageId === null)) continue;
    const outcome = chat
      ? await judgeFiring(services, { workspaceId, conversationId: chat.id })
      : CHAT_DELETED;
    await endFiring(services, firing, outcome);
  }
  await pauseBarredTriggers(services, key);
  await queueIfDue(services, key);
  await openChats(services, key);
  for (const { firing, chat } of await runningFirings(services, key)) {
    if (chat?.lastMessageId !== null) continue;
    await send(services, firing, chat.id).catch(async (err) => {
      services.log.warn({ err, workspaceId, triggerId: key.id }, "Could not start a trigger's firing");
      // A fault that does not pass would otherwise have every later time skipped, and never pause it.
      if (Date.now() - chat.createdAt.getTime() > GIVE_UP_SENDING_AFTER_MS)
        await endFiring(services, firing, NOT_STARTED, { ifUnsent: chat.id });
    });
  }
}

export async function advanceTriggers(services: Services): Promise<void> {
  for (const key of await findTriggersWithWork(services)) {
    await advanceTrigger(services, key)
      .catch(unlessDeleted)
      .catch((err) =>
        services.log.warn(
          { err, workspaceId: key.workspaceId, triggerId: key.id },
          "Could not advance a trigger",
        ),
      );
  }
}
