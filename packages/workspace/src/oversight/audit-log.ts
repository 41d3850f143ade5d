import { AuditEvent, type AuditFilter, Id, type Page, type PageQuery } from "@retinue/contracts";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { containing, readCursor, toPage } from "../paging.ts";

const EXPORT_BATCH = 1000;

const Cursor = z.object({ at: z.iso.datetime(), id: Id });

export async function listAuditEvents(
  actor: Actor,
  query: AuditFilter & PageQuery,
): Promise<Page<AuditEvent>> {
  demand(actor, { to: "oversee the workspace" });
  const { action, actorId, since, before } = query;
  const after = readCursor(query.cursor, Cursor);
  const search = query.search?.trim();
  const rows = await actor.services.db.prisma.auditEvent.findMany({
    where: {
      workspaceId: actor.workspaceId,
      action,
      actorId,
      AND: [
        since ? { createdAt: { gte: new Date(since) } } : {},
        before ? { createdAt: { lt: new Date(before) } } : {},
        search ? { OR: [{ actorName: containing(search) }, { targetName: containing(search) }] } : {},
        after ? { createdAt: { lte: after.at }, NOT: { createdAt: after.at, id: { lte: after.id } } } : {},
      ],
    },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    take: query.limit + 1,
  });
  const events = rows.map((row) => AuditEvent.parse({ ...row, createdAt: row.createdAt.toISOString() }));
  return toPage(events, query.limit, ({ createdAt, id }) => ({ at: createdAt, id }));
}

/** It refuses at once. The events are then read in batches, as they are taken. */
export function allAuditEvents(actor: Actor, filter: AuditFilter): AsyncIterable<AuditEvent> {
  demand(actor, { to: "oversee the workspace" });
  async function* events() {
    let cursor: string | undefined;
    do {
      const page = await listAuditEvents(actor, { ...filter, cursor, limit: EXPORT_BATCH });
      yield* page.items;
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }
  return events();
}

/** Each under the name of their latest entry. */
export async function auditPeople(actor: Actor): Promise<{ id: string; name: string }[]> {
  demand(actor, { to: "oversee the workspace" });
  return actor.services.db.prisma.$queryRaw`
    SELECT * FROM (
      SELECT DISTINCT ON ("actorId") "actorId" AS id, "actorName" AS name FROM "AuditEvent"
      WHERE "workspaceId" = ${actor.workspaceId} AND "actorId" IS NOT NULL
      ORDER BY "actorId", "createdAt" DESC) people
    ORDER BY lower(name), id`;
}
