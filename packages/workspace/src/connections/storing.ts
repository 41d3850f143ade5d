import {
  type Connection,
  cut,
  type GivenSecret,
  MAX_CONNECTIONS_PER_INTEGRATION,
  notFound,
  RetinueError,
} from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { type IntegrationRecord, usableIntegration } from "../integrations/records.ts";
import { type Credentials, headersOf } from "./credentials.ts";
import type { Issued } from "./oauth-client.ts";
import { demandWay, lockIntegration, toConnection, visibleConnection, WITH_NAMES } from "./rows.ts";
import { bindingOf, integrationChanged, Secret, seal, type Target } from "./secrets.ts";

/** What a secret is for: the connection that it renews, or else a new one. */
export const Purpose = z.object({
  connectionId: z.string().optional(),
  name: z.string().optional(),
  conversationId: z.string().optional(),
});
type Purpose = z.infer<typeof Purpose>;

export type Connected = { connection: Connection; integration: IntegrationRecord; credentials: Credentials };

async function ownRows(tx: Transaction, { workspaceId, userId }: Actor, target: Target) {
  const own = await tx.connection.findMany({
    where: { workspaceId, userId, integrationId: target.id },
    select: { name: true, isDefault: true },
  });
  if (own.length < MAX_CONNECTIONS_PER_INTEGRATION) return own;
  throw new RetinueError(
    "conflict",
    `You have ${MAX_CONNECTIONS_PER_INTEGRATION} connections to ${target.name}, the most allowed. Revoke one first.`,
  );
}

/** Everything that can be refused before a secret is sent anywhere. */
export async function integrationToConnect(
  actor: Actor,
  way: "header" | "oauth",
  { integrationId, connectionId, conversationId }: Purpose & { integrationId: string },
): Promise<IntegrationRecord> {
  const { workspaceId, userId } = actor;
  const { prisma } = actor.services.db;
  const integration = await usableIntegration(actor, integrationId);
  if (!integration) throw notFound("integration");
  if (connectionId) {
    const connection = await visibleConnection(actor, connectionId);
    demand(actor, { to: "change", connection });
    if (connection.integrationId !== integrationId) throw notFound("connection");
  } else await ownRows(prisma, actor, integration);
  if (
    conversationId &&
    !(await prisma.conversation.count({ where: { workspaceId, userId, id: conversationId } }))
  ) {
    throw notFound("conversation");
  }
  demandWay(integration, way);
  return integration;
}

function unusedName(actor: Actor, taken: string[]): string {
  const base = `${cut(actor.name, 80)}’s account`;
  for (let number = 1; ; number++) {
    const name = number === 1 ? base : `${base} ${number}`;
    if (!taken.includes(name)) return name;
  }
}

/** `integration` is as it was when the secret was given. If it has moved since, nothing is stored. */
export function storeConnection(
  actor: Actor,
  integration: IntegrationRecord,
  { connectionId, name, conversationId }: Purpose,
  { secret, expiresAt }: Issued,
  alsoStore?: (tx: Transaction) => Promise<unknown>,
): Promise<Connected> {
  const { services, workspaceId, userId } = actor;
  const key = { workspaceId, integrationId: integration.id };
  const columns = {
    boundTo: bindingOf(integration),
    encryptedSecret: seal(services, Secret, secret),
    expiresAt,
    problem: null,
    refreshingUntil: null,
  };
  return services.db.prisma.$transaction(async (tx) => {
    await lockIntegration(tx, workspaceId, integration);
    const id = connectionId ?? newId();
    if (connectionId) await tx.connection.updateMany({ where: { ...key, userId, id }, data: columns });
    else {
      const own = await ownRows(tx, actor, integration);
      const isDefault = !own.some((other) => other.isDefault);
      const taken = own.map((other) => other.name);
      await tx.connection.create({
        data: { ...key, ...columns, id, userId, isDefault, name: name ?? unusedName(actor, taken) },
      });
    }
    const row = await tx.connection.findFirst({ where: { workspaceId, userId, id }, include: WITH_NAMES });
    if (!row) throw notFound("connection");
    // The chat may have been deleted during the sign-in, which is no reason to lose the connection.
    if (conversationId && (await tx.conversation.count({ where: { workspaceId, id: conversationId } }))) {
      await tx.connectionPick.deleteMany({ where: { ...key, conversationId } });
      await tx.connectionPick.create({ data: { ...key, conversationId, connectionId: id } });
    }
    await alsoStore?.(tx);
    const action = connectionId ? "connection.renewed" : "connection.created";
    await recordAudit(actor, action, row, { integration: integration.name }, tx);
    const credentials = { connectionId: id, headers: headersOf(integration, secret) };
    return { connection: toConnection(actor, row), integration, credentials };
  });
}

type Refuses = (integration: IntegrationRecord, credentials: Credentials) => Promise<boolean>;

/** `refuses` asks the server first, so that a mistyped secret replaces nothing. */
export async function connectWithSecret(
  actor: Actor,
  given: GivenSecret & Purpose & { integrationId: string },
  refuses: Refuses,
): Promise<Connected> {
  const integration = await integrationToConnect(actor, "header", given);
  if (given.address !== undefined && given.address !== integration.address) {
    throw integrationChanged(integration.name);
  }
  // People paste "Bearer abc" as often as "abc".
  const prefix = integration.auth.type === "header" && integration.auth.prefix;
  const secret = { token: prefix ? given.secret.replace(new RegExp(`^${prefix} +`, "i"), "") : given.secret };
  if (await refuses(integration, { connectionId: null, headers: headersOf(integration, secret) })) {
    throw new RetinueError(
      "invalid_input",
      `${integration.name} refused this secret. Check that it was copied whole, and is still valid.`,
    );
  }
  return storeConnection(actor, integration, given, { secret, expiresAt: null });
}

export async function replaceHeaderSecret(actor: Actor, id: string, given: GivenSecret, refuses: Refuses) {
  const { integrationId } = await visibleConnection(actor, id);
  return connectWithSecret(actor, { ...given, integrationId, connectionId: id }, refuses);
}
