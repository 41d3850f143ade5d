import {
  type ActivityCall,
  type ActivityFilter,
  Id,
  type Page,
  type PageQuery,
  PERSON_CALLER,
} from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { agentFor } from "../agents/profiles.ts";
import { readCursor, toPage } from "../paging.ts";
import { contentsOf } from "./contents.ts";
import { counterpartLabeller, dateOf, matching, readDays, SIDES, timeAt } from "./filter.ts";
import { ALIKE } from "./tally.ts";

const Cursor = z.object({ atMs: z.int().min(0).max(Date.UTC(9999, 0)), id: Id });

type Row = Omit<ActivityCall, "counterpart" | "createdAt" | "withheld" | "content"> & {
  counterpart: string;
  createdAt: Date;
};

/**
 * The tallies tell which days the page reaches into, and which kinds of call on those days match. Only
 * those are looked up, so the work does not depend on how many calls the filter passes over.
 */
function endedCalls(where: Prisma.Sql, days: Days, before: Prisma.Sql, count: number): Prisma.Sql {
  const alike = Prisma.raw(ALIKE);
  const ofTally = Prisma.raw(ALIKE.replaceAll(/"?\w+"?/g, "t.$&"));
  return Prisma.sql`
    WITH earlier AS (
      SELECT day, sum(sum(calls)) OVER (ORDER BY day DESC) AS so_far FROM "CallTally"
      WHERE ${where} AND day >= ${days.first} AND day < ${days.last} GROUP BY day),
    tallies AS (
      SELECT DISTINCT ${alike}, day FROM "CallTally"
      WHERE ${where} AND day <= ${days.last}
        AND day >= (SELECT coalesce(max(day), ${days.first}) FROM earlier WHERE so_far >= ${count}))
    SELECT * FROM "Call" WHERE "runId" = ANY (ARRAY(
      SELECT c."runId" FROM tallies t, LATERAL (
        SELECT "createdAt", "runId" FROM "Call"
        WHERE (${alike}) = (${ofTally}) AND ${before}
          AND "createdAt" >= t.day::timestamptz AND "createdAt" < (t.day + 1)::timestamptz
        ORDER BY "createdAt" DESC, "runId" DESC LIMIT ${count}) c
      ORDER BY c."createdAt" DESC, c."runId" DESC LIMIT ${count}))`;
}

type Days = { first: Prisma.Sql; last: Prisma.Sql };

/** With the columns of "Call". The caps keep them few, and "Run" has an index by status. */
const LIVE_CALLS = Prisma.sql`
  SELECT r.id AS "runId", r."workspaceId", r."agentId", coalesce(p."agentId", ${PERSON_CALLER}) AS "callerId",
    greatest(r."agentVersion", 0) AS version, greatest(p."agentVersion", 0) AS "callerVersion", r.kind, r.status,
    c.purpose <> 'chat' AS test, 'none'::"ThumbValue" AS thumb, r."createdAt", NULL::float8 AS "durationMs",
    coalesce((r.state #> '{spent,costUsd}')::float8, 0) AS "costUsd",
    coalesce((r.state #> '{spent,unpricedTokens}')::float8, 0) AS "unpricedTokens"
  FROM "Run" r JOIN "Conversation" c ON c.id = r."conversationId" LEFT JOIN "Run" p ON p.id = r."parentRunId"
  WHERE r.status IN ('queued', 'running', 'waiting')`;

export async function listCalls(
  actor: Actor,
  id: string,
  query: ActivityFilter & PageQuery,
): Promise<Page<ActivityCall>> {
  const agent = await agentFor(actor, "edit", id);
  const { from, to } = readDays(query);
  const after = readCursor(query.cursor, Cursor);
  const days = {
    first: dateOf(from),
    last: after ? Prisma.sql`least(${dateOf(to)}, ${timeAt(after.atMs)}::date)` : dateOf(to),
  };
  const before = after
    ? Prisma.sql`("createdAt", "runId") < (${timeAt(after.atMs)}::timestamptz(3), ${after.id})`
    : Prisma.sql`true`;
  const where = matching(actor.workspaceId, id, query);
  const side = SIDES[query.direction];
  const columns = Prisma.sql`"runId", ${side.counterpart} AS counterpart, ${side.version} AS version, status::text,
    test, nullif(thumb::text, 'none') AS thumb, "createdAt", round("durationMs") AS "durationMs", "costUsd",
    "unpricedTokens"`;
  const rows = await actor.services.db.prisma.$queryRaw<Row[]>`
    SELECT ${columns} FROM (${endedCalls(where, days, before, query.limit + 1)}) ended
    UNION ALL
    SELECT ${columns} FROM (${LIVE_CALLS}) live
    WHERE ${where} AND ${before} AND "createdAt"::date BETWEEN ${days.first} AND ${days.last}
    ORDER BY "createdAt" DESC, "runId" DESC LIMIT ${query.limit + 1}`;

  const { items, nextCursor } = toPage(rows, query.limit, (row) => ({
    atMs: row.createdAt.getTime(),
    id: row.runId,
  }));
  const [label, contentOf] = await Promise.all([
    counterpartLabeller(
      actor,
      agent,
      items.map((row) => row.counterpart),
    ),
    contentsOf(
      actor,
      items.map((row) => row.runId),
    ),
  ]);
  return {
    items: items.map((row) => ({
      ...row,
      counterpart: label(row.counterpart),
      createdAt: row.createdAt.toISOString(),
      ...contentOf(row.runId),
    })),
    nextCursor,
  };
}
