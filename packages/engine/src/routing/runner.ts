import { type RoutingCheck as CheckView, RetinueError } from "@retinue/contracts";
import type { RoutingCheck } from "@retinue/db";
import {
  type Actor,
  getRoutingCheck,
  routingBarredBecause,
  type Services,
  StoredCase,
} from "@retinue/workspace";
import { stopWork } from "../commands/stop.ts";
import { unlessDeleted } from "../store/transition.ts";
import { CHAT_DELETED, judgeTry } from "./judge.ts";
import { openTries, sendCase } from "./tries.ts";

// Each step is derived from stored rows and is safe to repeat, so any worker can take the next, or two at once.

async function runningTries({ db }: Services, { workspaceId, id: checkId, cases }: RoutingCheck) {
  const tries = await db.prisma.routingTry.findMany({ where: { workspaceId, checkId, status: "running" } });
  const chats = await db.prisma.conversation.findMany({
    where: { workspaceId, id: { in: tries.flatMap((one) => one.conversationId ?? []) } },
    select: { id: true, idle: true, lastMessageId: true },
  });
  const stored = StoredCase.array().parse(cases);
  return tries.flatMap(({ number, version, caseId, conversationId }) => {
    const routingCase = stored.find(({ id }) => id === caseId);
    const chat = chats.find(({ id }) => id === conversationId);
    return routingCase && conversationId ? [{ number, version, conversationId, routingCase, chat }] : [];
  });
}

async function storeVerdicts(services: Services, check: RoutingCheck): Promise<void> {
  const { workspaceId, id: checkId } = check;
  for (const { number, conversationId, routingCase, chat } of await runningTries(services, check)) {
    if (chat && (!chat.idle || chat.lastMessageId === null)) continue;
    await services.db.prisma.routingTry.updateMany({
      where: { workspaceId, checkId, number, status: "running" },
      data: chat ? await judgeTry(services, { workspaceId, conversationId }, routingCase) : CHAT_DELETED,
    });
  }
}

async function endIfDone({ db }: Services, { workspaceId, id }: RoutingCheck): Promise<void> {
  await db.prisma.routingCheck.updateMany({
    where: { workspaceId, id, endedAt: null, tries: { none: { status: { in: ["queued", "running"] } } } },
    data: { endedAt: new Date() },
  });
}

async function stop(services: Services, check: RoutingCheck, reason: string): Promise<void> {
  const { prisma } = services.db;
  const { workspaceId, id: checkId } = check;
  // This waits for the lock of `openTries`, so no chat is opened after it.
  await prisma.routingCheck.updateMany({
    where: { workspaceId, id: checkId, endedAt: null, stopReason: null },
    data: { stopReason: reason },
  });
  const stopped = { status: "stopped", reason } as const;
  await prisma.routingTry.updateMany({ where: { workspaceId, checkId, status: "queued" }, data: stopped });
  const stops = (await runningTries(services, check)).map(async ({ number, conversationId }) => {
    // A worker may be about to send the case. Either it finds no chat, or there is a run to stop.
    const unsent = await prisma.conversation.deleteMany({
      where: { workspaceId, id: conversationId, lastMessageId: null },
    });
    if (unsent.count === 0) return stopWork(services, { workspaceId, conversationId }, reason);
    await prisma.routingTry.updateMany({ where: { workspaceId, checkId, number }, data: stopped });
  });
  await Promise.all(stops);
  await storeVerdicts(services, check);
  await endIfDone(services, check);
}

async function advanceCheck(services: Services, check: RoutingCheck): Promise<void> {
  const { workspaceId, userId, agentId } = check;
  const barred = check.stopReason ?? (await routingBarredBecause({ services, workspaceId, userId }, agentId));
  if (barred) return stop(services, check, barred);

  await storeVerdicts(services, check);
  await openTries(services, check);
  const unsent = (await runningTries(services, check)).filter(({ chat }) => chat?.lastMessageId === null);
  try {
    for (const one of unsent) await sendCase(services, check, one, one.routingCase).catch(unlessDeleted);
  } catch (error) {
    if (!(error instanceof RetinueError && error.code === "forbidden")) throw error;
    return stop(services, check, error.message);
  }
  await endIfDone(services, check);
}

export async function advanceRoutingChecks(services: Services): Promise<void> {
  const checks = await services.db
    .unscoped("Workers run every workspace's routing tests")
    .routingCheck.findMany({ where: { endedAt: null } });
  for (const check of checks) {
    await advanceCheck(services, check).catch((err) =>
      services.log.warn(
        { err, workspaceId: check.workspaceId, checkId: check.id },
        "Could not advance a check",
      ),
    );
  }
}

/** Any of the agent's editors may. It returns once the check has ended, and needs no worker. */
export async function stopRoutingCheck(actor: Actor, id: string): Promise<CheckView> {
  const { services, workspaceId } = actor;
  const shown = await getRoutingCheck(actor, id);
  if (shown.outcome !== "running") return shown;
  const check = await services.db.prisma.routingCheck.findFirstOrThrow({ where: { workspaceId, id } });
  await stop(services, check, `Stopped by ${actor.name}.`);
  return getRoutingCheck(actor, id);
}
