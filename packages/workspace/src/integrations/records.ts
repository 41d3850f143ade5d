import {
  IntegrationAuth,
  type IntegrationKind,
  IntegrationTool,
  JsonObject,
  notFound,
} from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import { z } from "zod";
import type { Actor, Scope } from "../access/actor.ts";
import { usableBy } from "../access/audience.ts";
import { demand } from "../access/permissions.ts";

export type IntegrationRow = Prisma.IntegrationGetPayload<object>;

/** What it takes to call an integration, apart from secrets. */
export type IntegrationRecord = {
  id: string;
  kind: IntegrationKind;
  name: string;
  slug: string;
  address: string;
  auth: IntegrationAuth;
  settings: JsonObject;
  tools: IntegrationTool[];
};

const Tools = z.array(IntegrationTool);
const Environment = z.record(z.string(), z.string());

export function toRecord({ id, kind, name, slug, address, ...row }: IntegrationRow): IntegrationRecord {
  return {
    id,
    kind,
    name,
    slug,
    address,
    auth: IntegrationAuth.parse(row.auth),
    settings: JsonObject.parse(row.settings),
    tools: Tools.parse(row.tools),
  };
}

/** Null if it is gone, or if this person may not use it as things stand now. */
export async function usableIntegration(scope: Scope, id: string): Promise<IntegrationRecord | null> {
  const row = await scope.services.db.prisma.integration.findFirst({
    where: { id, ...(await usableBy(scope)) },
  });
  return row && toRecord(row);
}

export async function visibleRow(scope: Scope, id: string): Promise<IntegrationRow> {
  const row = await scope.services.db.prisma.integration.findFirst({
    where: { id, ...(await usableBy(scope)) },
  });
  if (!row) throw notFound("integration");
  return row;
}

export async function managedRow(actor: Actor, id: string): Promise<IntegrationRow> {
  const row = await visibleRow(actor, id);
  demand(actor, { to: "change this", item: row });
  return row;
}

export async function managedIntegration(actor: Actor, id: string): Promise<IntegrationRecord> {
  return toRecord(await managedRow(actor, id));
}

/** Those of `ids` that still exist, each with whether this person may use it. */
export async function attachedIntegrations(
  scope: Scope,
  ids: string[],
): Promise<(IntegrationRecord & { usable: boolean; restricted: boolean })[]> {
  if (ids.length === 0) return [];
  const { integration } = scope.services.db.prisma;
  const id = { in: ids };
  const [rows, usable] = await Promise.all([
    integration.findMany({ where: { workspaceId: scope.workspaceId, id } }),
    usableBy(scope).then((where) => integration.findMany({ where: { id, ...where }, select: { id: true } })),
  ]);
  return rows.map((row) => ({
    ...toRecord(row),
    restricted: row.restricted,
    usable: usable.some((other) => other.id === row.id),
  }));
}

export function environmentOf({ services }: Scope, encrypted: string | null): Record<string, string> {
  return encrypted ? Environment.parse(JSON.parse(services.cipher.decrypt(encrypted))) : {};
}

/** The secret variables of a `stdio` server. */
export async function commandEnvironment(scope: Scope, id: string): Promise<Record<string, string>> {
  const row = await scope.services.db.prisma.integration.findFirst({
    where: { workspaceId: scope.workspaceId, id },
    select: { encryptedEnvironment: true },
  });
  return environmentOf(scope, row?.encryptedEnvironment ?? null);
}

export const asJson = (value: unknown) =>
  z
    .json()
    .transform((json) => json ?? {})
    .parse(value);

/** With `ifAddress`, what was learned from a server is dropped if the integration has moved since. */
export async function storeTools(
  { services, workspaceId }: Scope,
  id: string,
  { tools, settings, ifAddress }: { tools: IntegrationTool[]; settings?: JsonObject; ifAddress?: string },
): Promise<void> {
  await services.db.prisma.integration.updateMany({
    where: { workspaceId, id, address: ifAddress },
    data: {
      tools: asJson(tools),
      settings: settings && asJson(settings),
      problem: null,
      checkedAt: new Date(),
    },
  });
}

/** The tools stay, so that agents lose none to a passing fault. */
export async function storeProblem({ services, workspaceId }: Scope, id: string, problem: string) {
  await services.db.prisma.integration.updateMany({
    where: { workspaceId, id },
    data: { problem, checkedAt: new Date() },
  });
}
