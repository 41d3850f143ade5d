import { Id, notFound, type Page, type PageQuery, Webhook } from "@retinue/contracts";
import { Prisma, type WebhookEndpoint } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { readCursor, toPage } from "../paging.ts";
import { WEBHOOK_OFF_REASON } from "./standing.ts";

type Row = WebhookEndpoint & { whyOff: string | null };

/** An endpoint is as private as the chats that it hears of, so nobody finds another person's. */
async function ownWebhooks({ services, workspaceId, userId }: Actor, which: Prisma.Sql): Promise<Webhook[]> {
  const rows = await services.db.prisma.$queryRaw<Row[]>`
    SELECT e.*, ${Prisma.raw(WEBHOOK_OFF_REASON)} AS "whyOff" FROM "WebhookEndpoint" e
    WHERE e."workspaceId" = ${workspaceId} AND e."userId" = ${userId} AND ${which}`;
  return rows.map(({ whyOff, failingSince, oldSecretUntil, createdAt, ...row }) =>
    Webhook.parse({
      ...row,
      offReason: whyOff,
      failingSince: failingSince?.toISOString() ?? null,
      oldSecretUntil: oldSecretUntil && oldSecretUntil > new Date() ? oldSecretUntil.toISOString() : null,
      createdAt: createdAt.toISOString(),
    }),
  );
}

export async function listWebhooks(actor: Actor, { cursor, limit }: PageQuery): Promise<Page<Webhook>> {
  const after = readCursor(cursor, Id) ?? "";
  const rows = await ownWebhooks(actor, Prisma.sql`e.id > ${after} ORDER BY e.id LIMIT ${limit + 1}`);
  return toPage(rows, limit, ({ id }) => id);
}

export async function getWebhook(actor: Actor, id: string): Promise<Webhook> {
  const [webhook] = await ownWebhooks(actor, Prisma.sql`e.id = ${id}`);
  if (!webhook) throw notFound("webhook");
  return webhook;
}

/** A former admin may only see that their webhook for the workspace has stopped, and delete it. */
export async function usableWebhook(actor: Actor, id: string): Promise<Webhook> {
  const webhook = await getWebhook(actor, id);
  if (webhook.scope === "workspace") demand(actor, { to: "oversee the workspace" });
  return webhook;
}
