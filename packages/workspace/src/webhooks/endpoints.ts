import { randomBytes } from "node:crypto";
import {
  type NewWebhook,
  notFound,
  RetinueError,
  WEBHOOK_LIMITS,
  type Webhook,
  type WebhookPatch,
  type WebhookWithSecret,
} from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { usableAgentIds } from "../access/run-access.ts";
import { recordAudit } from "../audit.ts";
import { changePeople } from "../people/changing.ts";
import { getWebhook, usableWebhook } from "./views.ts";

const newSecret = () => `whsec_${randomBytes(32).toString("base64")}`;

/** Admins read the log, and the rest of an address often holds a token. */
export function auditDetails({ url, scope }: Pick<Webhook, "url" | "scope">) {
  return { host: new URL(url).host, wholeWorkspace: scope === "workspace" };
}

function chosenAddress(actor: Actor, url: string) {
  return { url, allowPrivateAddress: actor.operator, keyId: actor.key?.id ?? null };
}

/** An agent that was chosen before may stay, whatever has become of it: to drop it could widen the filter. */
async function refuseUnknownAgents(actor: Actor, ids: string[], before: string[] = []): Promise<void> {
  const added = ids.filter((id) => !before.includes(id));
  const usable = await usableAgentIds(actor, added);
  const unknown = added.find((id) => !usable.has(id));
  if (unknown)
    throw new RetinueError("invalid_input", `agentIds: You have no agent with the id "${unknown}".`);
}

export async function createWebhook(asker: Actor, settings: NewWebhook): Promise<WebhookWithSecret> {
  await refuseUnknownAgents(asker, settings.agentIds);
  const { workspaceId, userId, services } = asker;
  const [id, secret] = [newId(), newSecret()];
  await changePeople(asker, async (tx, actor) => {
    if (settings.scope === "workspace") demand(actor, { to: "oversee the workspace" });
    if ((await tx.webhookEndpoint.count({ where: { workspaceId, userId } })) >= WEBHOOK_LIMITS.perPerson) {
      throw new RetinueError(
        "conflict",
        `You have ${WEBHOOK_LIMITS.perPerson} webhooks, which is the most. Delete one first.`,
      );
    }
    const encryptedSecret = services.cipher.encrypt(secret);
    const row = await tx.webhookEndpoint.create({
      data: { id, workspaceId, userId, ...settings, ...chosenAddress(actor, settings.url), encryptedSecret },
    });
    await recordAudit(actor, "webhook.created", row, auditDetails(row), tx);
  });
  return { ...(await getWebhook(asker, id)), secret };
}

export async function updateWebhook(actor: Actor, id: string, patch: WebhookPatch): Promise<Webhook> {
  const { workspaceId } = actor;
  const { enabled, url, ...settings } = patch;
  const before = await usableWebhook(actor, id);
  await refuseUnknownAgents(actor, settings.agentIds ?? [], before.agentIds);
  const afresh = { failingSince: null, restsUntil: null };
  const data = {
    ...settings,
    ...(url !== undefined && url !== before.url && { ...chosenAddress(actor, url), ...afresh }),
    ...(enabled === true && before.offReason && { offReason: null, ...afresh }),
    // Only one who was told that the key has ended takes the address over from it.
    ...(enabled === true && before.offReason === "key_ended" && { keyId: actor.key?.id ?? null }),
    ...(enabled === false && { offReason: "turned_off" }),
  };
  if (Object.keys(data).length === 0) return before;
  await actor.services.db.prisma.$transaction(async (tx) => {
    const [row] = await tx.webhookEndpoint.updateManyAndReturn({ where: { workspaceId, id }, data });
    if (!row) throw notFound("webhook");
    const details = { ...auditDetails(row), ...(enabled !== undefined && { enabled }) };
    await recordAudit(actor, "webhook.changed", row, details, tx);
  });
  return getWebhook(actor, id);
}

export async function rotateWebhookSecret(actor: Actor, id: string): Promise<WebhookWithSecret> {
  const { workspaceId, services } = actor;
  const webhook = await usableWebhook(actor, id);
  const secret = newSecret();
  await services.db.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE "WebhookEndpoint" SET "encryptedOldSecret" = "encryptedSecret",
        "encryptedSecret" = ${services.cipher.encrypt(secret)},
        "oldSecretUntil" = now() + make_interval(hours => ${WEBHOOK_LIMITS.oldSecretHours})
      WHERE "workspaceId" = ${workspaceId} AND id = ${id}`;
    await recordAudit(actor, "webhook.secret_rotated", webhook, auditDetails(webhook), tx);
  });
  return { ...(await getWebhook(actor, id)), secret };
}

export async function deleteWebhook(actor: Actor, id: string): Promise<void> {
  const webhook = await getWebhook(actor, id);
  const { workspaceId, services } = actor;
  // Outside the transaction, which would time out on a long log.
  await services.db.prisma.webhookDelivery.deleteMany({ where: { workspaceId, endpointId: id } });
  await services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.webhookEndpoint.deleteMany({ where: { workspaceId, id } });
    if (count > 0) await recordAudit(actor, "webhook.deleted", webhook, auditDetails(webhook), tx);
  });
}
