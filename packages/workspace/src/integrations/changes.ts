import { isDeepStrictEqual } from "node:util";
import {
  type Integration,
  type IntegrationPatch,
  type NewIntegration,
  notFound,
  RetinueError,
} from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { checkAudience } from "../access/audience.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { setClientSecret, unbindConnections } from "../connections/index.ts";
import { freeSlug } from "./names.ts";
import { asJson, environmentOf, managedRow, toRecord } from "./records.ts";
import { checkedAddress, checkFields, type Inspector, nextEnvironment, type Target } from "./targets.ts";
import { argumentsOf, toIntegration, withoutQuery } from "./views.ts";

function encrypted({ services }: Actor, { kind, environment }: Target): string | null {
  return kind === "stdio" ? services.cipher.encrypt(JSON.stringify(environment)) : null;
}

/** Two that are added together must not take the same slug. */
async function takeSlug(tx: Transaction, workspaceId: string, name: string): Promise<string> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`integration slugs ${workspaceId}`}))`;
  const taken = await tx.integration.findMany({ where: { workspaceId }, select: { slug: true } });
  return freeSlug(
    name,
    taken.map(({ slug }) => slug),
  );
}

export async function createIntegration(
  actor: Actor,
  input: NewIntegration,
  inspect: Inspector,
): Promise<Integration> {
  const { services, workspaceId, userId } = actor;
  const { kind, name, description, audience, clientSecret } = input;
  demand(actor, { to: "add to the library" });
  checkFields(actor, kind, input);
  await checkAudience(actor, audience);
  const target: Target = {
    kind,
    address: checkedAddress(kind, input.address),
    settings: kind === "stdio" ? { arguments: input.arguments ?? [] } : {},
    environment: nextEnvironment(input.environment, {}),
  };
  const found = kind === "http" ? null : await inspect(actor, target);
  const auth = input.auth ?? found?.auth ?? { type: "none" };

  return services.db.prisma.$transaction(async (tx) => {
    const slug = await takeSlug(tx, workspaceId, name);
    const row = await tx.integration.create({
      data: {
        id: newId(),
        workspaceId,
        authorId: userId,
        kind,
        name,
        slug,
        description,
        ...audience,
        address: target.address,
        auth,
        settings: asJson({ ...target.settings, ...(found?.transport && { transport: found.transport }) }),
        encryptedEnvironment: encrypted(actor, target),
        tools: asJson(found?.toolsFor?.(slug) ?? []),
        checkedAt: found && new Date(),
      },
    });
    if (clientSecret) await setClientSecret(tx, services, workspaceId, row.id, clientSecret);
    const details = { kind, address: withoutQuery(row), signIn: auth.type, restricted: audience.restricted };
    await recordAudit(actor, "integration.created", row, details, tx);
    return toIntegration(actor, row);
  });
}

export async function updateIntegration(
  actor: Actor,
  id: string,
  patch: IntegrationPatch,
  inspect: Inspector,
): Promise<Integration & { connectionsReset: number }> {
  const { services, workspaceId } = actor;
  const { name, description, audience, clientSecret } = patch;
  const row = await managedRow(actor, id);
  const { kind, ...before } = toRecord(row);
  checkFields(actor, kind, patch);
  if (audience) await checkAudience(actor, audience, row.allowedIds);

  const was: Target = {
    kind,
    address: row.address,
    settings: kind === "stdio" ? { arguments: argumentsOf(row) } : {},
    environment: environmentOf(actor, row.encryptedEnvironment),
  };
  const target: Target = {
    kind,
    address: checkedAddress(kind, patch.address ?? row.address),
    settings: kind === "stdio" && patch.arguments ? { arguments: patch.arguments } : was.settings,
    environment: nextEnvironment(patch.environment, was.environment),
  };
  const moved = !isDeepStrictEqual(target, was);
  const found = moved && kind !== "http" ? await inspect(actor, target) : null;
  // A server that lets anyone list its tools may still want the sign-in that was chosen for it.
  const detected = found && ![before.auth.type, "none"].includes(found.auth.type) ? found.auth : null;
  const auth = patch.auth ?? detected ?? before.auth;
  const signInChanged = !isDeepStrictEqual(auth, before.auth);

  return services.db.prisma.$transaction(async (tx) => {
    // What was decided above holds only for the address and the sign-in that were read then.
    const { count } = await tx.integration.updateMany({
      where: { workspaceId, id, address: row.address, auth: { equals: asJson(row.auth) } },
      data: {
        name,
        description,
        ...audience,
        address: target.address,
        auth,
        ...(found && {
          settings: asJson({ ...target.settings, ...(found.transport && { transport: found.transport }) }),
          encryptedEnvironment: encrypted(actor, target),
          tools: found.toolsFor && asJson(found.toolsFor(row.slug)),
          problem: null,
          checkedAt: new Date(),
        }),
      },
    });
    if (count === 0) {
      throw new RetinueError(
        "conflict",
        "Someone else has just changed this integration. Look at it, and try again.",
      );
    }
    const unbinds = moved || signInChanged;
    const connectionsReset = unbinds
      ? await tx.connection.count({ where: { workspaceId, integrationId: id } })
      : 0;
    if (unbinds) await unbindConnections(tx, workspaceId, id);
    if (clientSecret !== undefined)
      await setClientSecret(tx, services, workspaceId, id, clientSecret || null);

    const after = await tx.integration.findFirstOrThrow({ where: { workspaceId, id } });
    const details = {
      ...(after.name !== row.name && { formerName: row.name }),
      ...(after.address !== row.address && { address: withoutQuery(after) }),
      ...(moved && kind === "stdio" && { commandChanged: true }),
      ...(signInChanged && { signIn: auth.type }),
      ...(clientSecret !== undefined && { clientSecretChanged: true }),
      ...(audience && { restricted: audience.restricted, allowed: audience.allowedIds.length }),
      ...(unbinds && { connectionsReset }),
    };
    await recordAudit(actor, "integration.changed", after, details, tx);
    return { ...toIntegration(actor, after), connectionsReset };
  });
}

/** Agents that have it go on without its tools. */
export async function deleteIntegration(actor: Actor, id: string): Promise<void> {
  const row = await managedRow(actor, id);
  await actor.services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.integration.deleteMany({ where: { workspaceId: actor.workspaceId, id } });
    if (count === 0) throw notFound("integration");
    await recordAudit(actor, "integration.deleted", row, { kind: row.kind, address: withoutQuery(row) }, tx);
  });
}
