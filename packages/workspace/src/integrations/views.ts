import type { Integration, IntegrationSummary, Page, SearchQuery } from "@retinue/contracts";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { usableBy } from "../access/audience.ts";
import { may } from "../access/permissions.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { environmentOf, type IntegrationRow, toRecord, visibleRow } from "./records.ts";

const CommandSettings = z.object({ arguments: z.array(z.string()).default([]) });

export const argumentsOf = (row: IntegrationRow) => CommandSettings.parse(row.settings).arguments;

/** A command runs on the workers' machines, so it is for the operator alone, and out of a key's reach. */
export const mayRunCommands = ({ operator, key }: Actor) => operator && key === null;

/** Some servers take their key in the address's query. */
export function withoutQuery({ kind, address }: Pick<IntegrationRow, "kind" | "address">): string {
  return kind === "stdio" ? address : address.replace(/\?.*/s, "");
}

function toSummary(actor: Actor, row: IntegrationRow): IntegrationSummary {
  const { id, kind, name, slug, auth, tools } = toRecord(row);
  const canManage =
    may(actor, { to: "change this", item: row }) && (kind !== "stdio" || mayRunCommands(actor));
  return {
    id,
    kind,
    name,
    slug,
    description: row.description,
    address: canManage ? row.address : withoutQuery(row),
    auth,
    audience: { restricted: row.restricted, allowedIds: row.allowedIds },
    toolCount: tools.length,
    problem: row.problem,
    checkedAt: row.checkedAt?.toISOString() ?? null,
    canManage,
  };
}

export function toIntegration(actor: Actor, row: IntegrationRow): Integration {
  const summary = toSummary(actor, row);
  const command =
    row.kind === "stdio" && summary.canManage
      ? {
          arguments: argumentsOf(row),
          environmentNames: Object.keys(environmentOf(actor, row.encryptedEnvironment)),
        }
      : null;
  return { ...summary, tools: toRecord(row).tools, command };
}

export async function getIntegration(actor: Actor, id: string): Promise<Integration> {
  return toIntegration(actor, await visibleRow(actor, id));
}

export async function listIntegrations(
  actor: Actor,
  { cursor, limit, search }: SearchQuery,
): Promise<Page<IntegrationSummary>> {
  const after = readCursor(cursor, z.string().regex(/^\w+$/));
  const rows = await actor.services.db.prisma.integration.findMany({
    where: {
      ...(await usableBy(actor)),
      ...(after && { slug: { gt: after } }),
      ...(search && { OR: [{ name: containing(search) }, { description: containing(search) }] }),
    },
    orderBy: { slug: "asc" },
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, (row) => row.slug);
  return { items: items.map((row) => toSummary(actor, row)), nextCursor };
}
