import { Id, type LiveChat, type LiveWork, notFound, type SearchQuery, UsageTotal } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { readCursor, toPage } from "../paging.ts";
import { agentName, personName, USAGE_TOTAL } from "./ledger-sql.ts";

const RUN_COUNTS = Prisma.sql`count(*) FILTER (WHERE r.status = 'running')::int AS running,
  count(*) FILTER (WHERE r.status = 'queued')::int AS queued,
  count(*) FILTER (WHERE r.status = 'waiting')::int AS waiting`;

/** Chats as `c`, with their unfinished runs as `r`. */
function unfinishedRuns(workspaceId: string): Prisma.Sql {
  return Prisma.sql`"Run" r JOIN "Conversation" c ON c.id = r."conversationId"
    WHERE r."workspaceId" = ${workspaceId} AND r.status IN ('queued', 'running', 'waiting')`;
}

const Cursor = z.object({ since: z.iso.datetime(), id: Id });

type Row = Omit<LiveChat, "since" | "usage"> & { since: Date; usage: unknown };

/** Longest-running first. A run's own name is not read: a model may have chosen it, from what was said. */
export async function listLiveWork(actor: Actor, query: SearchQuery): Promise<LiveWork> {
  demand(actor, { to: "oversee the workspace" });
  const { services, workspaceId } = actor;
  const after = readCursor(query.cursor, Cursor);
  const [rows, [total]] = await Promise.all([
    services.db.prisma.$queryRaw<Row[]>`
      SELECT t.*, (SELECT to_jsonb(used) FROM (
        SELECT ${USAGE_TOTAL} FROM "Attempt" a
        WHERE a."workspaceId" = ${workspaceId} AND a."conversationId" = t.id AND a."startedAt" >= t.since) used) AS usage
      FROM (
        SELECT c.id, c."userId" AS "personId", ${personName(Prisma.sql`c."userId"`)} AS "personName",
          c."agentId", ${agentName(workspaceId, Prisma.sql`c."agentId"`)} AS "agentName",
          c."waitingOnYou" AS "waitingOnPerson", min(r."createdAt") AS since, ${RUN_COUNTS}
        FROM ${unfinishedRuns(workspaceId)}
        GROUP BY c.id) t
      WHERE strpos(lower(t."personName" || ' ' || t."agentName"), lower(${query.search?.trim() ?? ""})) > 0
        ${after ? Prisma.sql`AND (t.since, t.id) > (${after.since}::timestamptz, ${after.id})` : Prisma.empty}
      ORDER BY t.since, t.id
      LIMIT ${query.limit + 1}`,
    services.db.prisma.$queryRaw<
      [LiveWork["total"]]
    >`SELECT ${RUN_COUNTS} FROM ${unfinishedRuns(workspaceId)}`,
  ]);
  const chats = rows.map((row) => ({
    ...row,
    since: row.since.toISOString(),
    usage: UsageTotal.parse(row.usage),
  }));
  return { ...toPage(chats, query.limit, ({ since, id }) => ({ since, id })), total };
}

/** A chat that the actor may stop. Its `name` says whose it is, since its title is private. */
export async function chatToStop(
  actor: Actor,
  id: string,
): Promise<{ id: string; name: string; idle: boolean }> {
  demand(actor, { to: "oversee the workspace" });
  const { services, workspaceId } = actor;
  const [chat] = await services.db.prisma.$queryRaw<{ id: string; name: string; idle: boolean }[]>`
    SELECT c.id, c.idle,
      ${personName(Prisma.sql`c."userId"`)} || ' with ' || ${agentName(workspaceId, Prisma.sql`c."agentId"`)} AS name
    FROM "Conversation" c WHERE c."workspaceId" = ${workspaceId} AND c.id = ${id}`;
  if (!chat) throw notFound("chat");
  return chat;
}
