import { type Firing, Id, NO_USAGE, type Page, type PageQuery, Usage } from "@retinue/contracts";
import type { Firing as Row } from "@retinue/db";
import { z } from "zod";
import type { Actor, Scope } from "../access/actor.ts";
import { USAGE_TOTAL } from "../oversight/ledger-sql.ts";
import { readCursor, toPage } from "../paging.ts";
import { findTrigger } from "./stored.ts";

export type FiringRow = Omit<Row, "payload">;

/** From the ledger, which outlasts a chat. One that has used nothing is left out. */
export async function usageOfChats(
  { services, workspaceId }: Omit<Scope, "userId">,
  ids: string[],
): Promise<Map<string, Usage>> {
  if (ids.length === 0) return new Map();
  const rows = await services.db.prisma.$queryRaw<{ conversationId: string }[]>`
    SELECT a."conversationId", ${USAGE_TOTAL} FROM "Attempt" a
    WHERE a."workspaceId" = ${workspaceId} AND a."conversationId" = ANY(${ids}::text[]) GROUP BY 1`;
  return new Map(rows.map((row) => [row.conversationId, Usage.parse(row)]));
}

/** A chat is private even from an admin, and so is why it failed, which may repeat what was said. */
export async function toFirings(actor: Actor, rows: FiringRow[], isMine: (row: FiringRow) => boolean) {
  const chatIds = (some: FiringRow[]) => some.flatMap((row) => row.conversationId ?? []);
  const [chats, soFar] = await Promise.all([
    actor.services.db.prisma.conversation.findMany({
      where: { workspaceId: actor.workspaceId, id: { in: chatIds(rows) }, lastMessageId: { not: null } },
      select: { id: true, waitingOnYou: true },
    }),
    usageOfChats(actor, chatIds(rows.filter((row) => row.status === "running"))),
  ]);
  return rows.map((row): Firing => {
    const chat = chats.find(({ id }) => id === row.conversationId);
    return {
      id: row.id,
      source: row.source,
      status: row.status === "running" && chat?.waitingOnYou ? "waiting" : row.status,
      reason: isMine(row) ? row.reason : null,
      conversationId: isMine(row) && chat ? chat.id : null,
      usage: Usage.nullable().parse(row.usage) ?? soFar.get(row.conversationId ?? "") ?? NO_USAGE,
      scheduledFor: row.scheduledFor?.toISOString() ?? null,
      createdAt: row.createdAt.toISOString(),
      endedAt: row.endedAt?.toISOString() ?? null,
    };
  });
}

const Cursor = z.object({ at: z.iso.datetime(), id: Id });

/** A Prisma filter for the rows after a cursor, latest first. */
export function olderThan(cursor: string | undefined) {
  const after = readCursor(cursor, Cursor);
  if (!after) return {};
  return { createdAt: { lte: after.at }, OR: [{ createdAt: { lt: after.at } }, { id: { lt: after.id } }] };
}

export async function listFirings(actor: Actor, id: string, query: PageQuery): Promise<Page<Firing>> {
  const { workspaceId, userId } = await findTrigger(actor, id, "owner or admin");
  const rows = await actor.services.db.prisma.firing.findMany({
    where: { workspaceId, triggerId: id, ...olderThan(query.cursor) },
    omit: { payload: true },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: query.limit + 1,
  });
  const page = toPage(rows, query.limit, (row) => ({ at: row.createdAt, id: row.id }));
  return { ...page, items: await toFirings(actor, page.items, () => userId === actor.userId) };
}
