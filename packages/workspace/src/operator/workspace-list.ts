import { type HostedWorkspace, notFound, type Page, type SearchQuery, typedText } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import { z } from "zod";
import type { Person } from "../access/actor.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { demandOperator } from "./only-operator.ts";

type Row = Omit<HostedWorkspace, "storageBytes">;

const Cursor = z.tuple([typedText(200), typedText(64)]);

/** The page is cut first, so only its own workspaces are added up. */
async function readWorkspaces(
  person: Person,
  condition: Prisma.Sql,
  limit: number,
): Promise<HostedWorkspace[]> {
  demandOperator(person);
  const { db, blobs } = person.services;
  const rows = await db.unscoped("The operator sees every workspace's totals").$queryRaw<Row[]>`
    SELECT w.id, w.name, w."tierId", w."suspendedAt" IS NOT NULL AS suspended, people.*,
      (SELECT json_build_object(
          'tokens', coalesce(sum("inputTokens" + "outputTokens"), 0),
          'unpricedTokens', coalesce(sum("inputTokens" + "outputTokens") FILTER (WHERE "costUsd" IS NULL), 0),
          'costUsd', coalesce(sum("costUsd"), 0))
        FROM "Attempt" WHERE "workspaceId" = w.id AND "startedAt" >= date_trunc('month', now(), 'UTC')) AS usage
    FROM (SELECT * FROM "Workspace" w WHERE ${condition} ORDER BY lower(name), id LIMIT ${limit}) w,
    LATERAL (
      SELECT count(*)::int AS "memberCount",
        coalesce(json_agg(u.email ORDER BY u.email) FILTER (WHERE m.role = 'owner'), '[]') AS "ownerEmails"
      FROM "Membership" m JOIN "User" u ON u.id = m."userId"
      WHERE m."workspaceId" = w.id AND NOT u.service) people
    ORDER BY lower(w.name), w.id`;
  // Asked of the store, since the files in sandboxes have no rows of their own.
  return Promise.all(rows.map(async (row) => ({ ...row, storageBytes: await blobs.storedBytes(row.id) })));
}

function matching(search: string): Prisma.Sql {
  const pattern = `%${containing(search).contains}%`;
  return Prisma.sql`(w.id = ${search} OR w.name ILIKE ${pattern} OR EXISTS (
    SELECT FROM "Membership" m JOIN "User" u ON u.id = m."userId"
    WHERE m."workspaceId" = w.id AND m.role = 'owner' AND u.email ILIKE ${pattern}))`;
}

/** The search looks in names and owners' emails, and takes a whole id. */
export async function listHostedWorkspaces(
  person: Person,
  query: SearchQuery,
): Promise<Page<HostedWorkspace>> {
  const after = readCursor(query.cursor, Cursor);
  const search = query.search?.trim();
  const conditions = [
    search ? matching(search) : Prisma.sql`true`,
    after ? Prisma.sql`(lower(w.name), w.id) > (lower(${after[0]}), ${after[1]})` : Prisma.sql`true`,
  ];
  const rows = await readWorkspaces(person, Prisma.join(conditions, " AND "), query.limit + 1);
  return toPage(rows, query.limit, ({ name, id }) => [name, id]);
}

export async function getHostedWorkspace(person: Person, id: string): Promise<HostedWorkspace> {
  const [row] = await readWorkspaces(person, Prisma.sql`w.id = ${id}`, 1);
  if (!row) throw notFound("workspace");
  return row;
}
