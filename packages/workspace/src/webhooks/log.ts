import {
  type DeliveryQuery,
  notFound,
  type Page,
  RetinueError,
  WEBHOOK_OFF_WORDS,
  WEBHOOK_TEST_TYPE,
  WebhookDelivery,
} from "@retinue/contracts";
import type { WebhookDelivery as Row } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { toPage } from "../paging.ts";
import { olderThan } from "../people/ordering.ts";
import { usableWebhook } from "./views.ts";

function toDelivery({ dueAt, createdAt, ...row }: Row): WebhookDelivery {
  return WebhookDelivery.parse({
    ...row,
    nextAttemptAt: dueAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  });
}

export async function listDeliveries(
  actor: Actor,
  { id, status, cursor, limit }: DeliveryQuery,
): Promise<Page<WebhookDelivery>> {
  await usableWebhook(actor, id);
  const rows = await actor.services.db.prisma.webhookDelivery.findMany({
    where: { workspaceId: actor.workspaceId, endpointId: id, status, ...olderThan(cursor) },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return toPage(rows.map(toDelivery), limit, (delivery) => delivery.id);
}

/** A person who asks for a request now has seen to the receiver, so a pause that it asked for ends. */
async function readyToSend(actor: Actor, id: string): Promise<void> {
  const { offReason } = await usableWebhook(actor, id);
  if (offReason) throw new RetinueError("conflict", `This webhook is off. ${WEBHOOK_OFF_WORDS[offReason]}`);
  await actor.services.db.prisma.webhookEndpoint.updateMany({
    where: { workspaceId: actor.workspaceId, id },
    data: { restsUntil: null },
  });
}

export async function sendTestEvent(actor: Actor, webhookId: string): Promise<WebhookDelivery> {
  await readyToSend(actor, webhookId);
  const { workspaceId } = actor;
  const type = WEBHOOK_TEST_TYPE;
  const body = JSON.stringify({ type, timestamp: new Date(), data: { workspaceId, webhookId } });
  return toDelivery(
    await actor.services.db.prisma.webhookDelivery.create({
      data: { id: newId(), workspaceId, endpointId: webhookId, type, body },
    }),
  );
}

const again = () => ({ status: "pending", dueAt: new Date(), failures: 0, epoch: { increment: 1 } }) as const;

/** It keeps its id and its body, and starts the retry schedule afresh. */
export async function resendDelivery(actor: Actor, id: string): Promise<WebhookDelivery> {
  const { workspaceId, userId } = actor;
  const { webhookDelivery } = actor.services.db.prisma;
  const found = await webhookDelivery.findFirst({ where: { workspaceId, id, endpoint: { userId } } });
  if (!found) throw notFound("delivery");
  await readyToSend(actor, found.endpointId);
  const [row] = await webhookDelivery.updateManyAndReturn({ where: { workspaceId, id }, data: again() });
  if (!row) throw notFound("delivery");
  return toDelivery(row);
}

export async function resendFailedDeliveries(actor: Actor, endpointId: string): Promise<{ count: number }> {
  await readyToSend(actor, endpointId);
  return actor.services.db.prisma.webhookDelivery.updateMany({
    where: { workspaceId: actor.workspaceId, endpointId, status: "failed", type: { not: WEBHOOK_TEST_TYPE } },
    data: again(),
  });
}
