import { Id, type Page, type RunQuery, type RunSummary } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import { type Actor, readCursor, toCursor, toPage } from "@retinue/workspace";
import { z } from "zod";

/** So that a filter which little matches costs no more with a long history. */
const CHATS_PER_PAGE = 500;
const TASK_CHARS = 200;

/** A chat, and the number of its last listed run. With 0 the whole chat is done. */
const Cursor = z.object({ at: z.iso.datetime(), id: Id, number: z.int32() });
type Cursor = z.infer<typeof Cursor>;

type Row = Omit<RunSummary, "createdAt" | "endedAt" | "updatedAt"> & {
  number: number;
  createdAt: Date;
  endedAt: Date | null;
  updatedAt: Date;
};

/** SQL for the person's chats from the cursor's on, as a range of their index. */
function chatsFrom({ workspaceId, userId }: Actor, after: Cursor | null): Prisma.Sql {
  const own = Prisma.sql`c."workspaceId" = ${workspaceId} AND c."userId" = ${userId}`;
  if (!after) return own;
  const at = new Date(after.at);
  return Prisma.sql`${own} AND c."updatedAt" <= ${at} AND (c."updatedAt" < ${at} OR c.id >= ${after.id})`;
}

/** The person's root runs: the latest chat first, and in it the latest run. */
export async function listRuns(actor: Actor, query: RunQuery): Promise<Page<RunSummary>> {
  const { prisma } = actor.services.db;
  const { agentId, status, purpose = "chat", limit } = query;
  const after = readCursor(query.cursor, Cursor);
  const chats = chatsFrom(actor, after);
  const [edge] = await prisma.$queryRaw<{ at: Date; id: string }[]>`
    SELECT c."updatedAt" AS at, c.id FROM "Conversation" c WHERE ${chats}
    ORDER BY c."updatedAt" DESC, c.id OFFSET ${CHATS_PER_PAGE} LIMIT 1`;

  // The inner LIMIT keeps this a look-up by chat, whatever the planner thinks of the filters.
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT r.*, c.id AS "conversationId", c.title, c."updatedAt"
    FROM "Conversation" c, LATERAL (
      SELECT id, number, "agentId", name AS "agentName", left(task, ${TASK_CHARS}) AS task, status::text, reason,
        "createdAt", "endedAt"
      FROM "Run"
      WHERE "workspaceId" = c."workspaceId" AND "conversationId" = c.id AND "parentRunId" IS NULL
        ${agentId ? Prisma.sql`AND "agentId" = ${agentId}` : Prisma.empty}
        ${status ? Prisma.sql`AND status::text = ${status}` : Prisma.empty}
        ${after ? Prisma.sql`AND (c.id <> ${after.id} OR number < ${after.number})` : Prisma.empty}
      ORDER BY number DESC LIMIT ${limit + 1}) r
    WHERE ${chats} AND c.purpose::text = ${purpose}
      ${edge ? Prisma.sql`AND c."updatedAt" >= ${edge.at} AND (c."updatedAt" > ${edge.at} OR c.id <= ${edge.id})` : Prisma.empty}
    ORDER BY c."updatedAt" DESC, c.id, r.number DESC LIMIT ${limit + 1}`;

  const page = toPage(rows, limit, (row) => ({
    at: row.updatedAt,
    id: row.conversationId,
    number: row.number,
  }));
  return {
    items: page.items.map(({ number: _, createdAt, endedAt, updatedAt, ...row }) => ({
      ...row,
      createdAt: createdAt.toISOString(),
      endedAt: endedAt?.toISOString() ?? null,
      updatedAt: updatedAt.toISOString(),
    })),
    nextCursor: page.nextCursor ?? (edge ? toCursor({ ...edge, number: 0 }) : null),
  };
}
