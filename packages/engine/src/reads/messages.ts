import {
  type ChatMessage,
  Citation,
  FileRef,
  type Message,
  notFound,
  type Page,
  type PageQuery,
} from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import { type Actor, readCursor, toPage } from "@retinue/workspace";
import { z } from "zod";
import { readableBy } from "./conversations.ts";

const Files = z.array(FileRef);
const MAX_NUMBER = 2 ** 31 - 1;

type Place = { id: string; role: Message["role"]; runId: string; position: number };

/** SQL for whether the root `r` has an answer. One that made way for the next message before it said anything has none. */
const ANSWERED = Prisma.sql`r."endedAt" IS NOT NULL
  AND (r."reasonCode" IS DISTINCT FROM 'handed_over' OR r.text <> '' OR r.files <> '[]')
  AND NOT (SELECT replaced FROM "Message" WHERE id = r."messageId")`;

/**
 * The order of a chat's messages and answers, without their content: all, or the first `limit` past `after`.
 * Both are numbered by the chat's event counter. An answer follows the last message that its root got, since a
 * root that asked something also answers the reply. That of a root which got none stands where the root began.
 */
export async function outline(
  actor: Actor,
  conversationId: string,
  { after = 0, limit }: { after?: number; limit?: number } = {},
): Promise<Place[]> {
  const { prisma } = actor.services.db;
  const where = { ...readableBy(actor), id: conversationId };
  if (!(await prisma.conversation.findFirst({ where, select: { id: true } }))) throw notFound("chat");

  const inChat = Prisma.sql`"workspaceId" = ${actor.workspaceId} AND "conversationId" = ${conversationId}`;
  const from = Math.min(Math.max(Math.floor(after), 0), MAX_NUMBER);
  // The page is full by that message, so nothing later is read.
  const until = Prisma.sql`coalesce((
    SELECT number FROM "Message" WHERE ${inChat} AND number > ${from}::int AND NOT replaced
    ORDER BY number OFFSET ${limit ?? MAX_NUMBER}::int - 1 LIMIT 1), ${MAX_NUMBER}::int)`;
  return prisma.$queryRaw`
    WITH messages AS (
      SELECT id, "runId", number, replaced FROM "Message" WHERE ${inChat} AND number BETWEEN ${from}::int AND ${until})
    SELECT * FROM (
      SELECT id, 'user' AS role, "runId", number::float8 AS position FROM messages WHERE NOT replaced
      UNION ALL
      SELECT "runId", 'assistant', "runId", number + 0.5 FROM messages m
      WHERE number = (SELECT max(number) FROM "Message" WHERE "runId" = m."runId")
        AND (SELECT ${ANSWERED} FROM "Run" r WHERE id = m."runId")
      UNION ALL
      SELECT id, 'assistant', id, number + 0.5 FROM "Run" r
      WHERE ${inChat} AND "parentRunId" IS NULL AND number BETWEEN ${from}::int AND ${until}
        AND (SELECT id FROM "Message" WHERE "runId" = r.id LIMIT 1) IS NULL AND ${ANSWERED}) places
    WHERE position > ${after}::float8 ORDER BY position LIMIT ${limit ?? null}::int`;
}

/** Oldest first, with the answers to background reports and without what was retried or edited. */
export async function listMessages(
  actor: Actor,
  conversationId: string,
  query: PageQuery,
): Promise<Page<ChatMessage>> {
  const after = readCursor(query.cursor, z.number()) ?? 0;
  const places = await outline(actor, conversationId, { after, limit: query.limit + 1 });
  const page = toPage(places, query.limit, ({ position }) => position);

  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const [messages, roots] = await Promise.all([
    prisma.message.findMany({
      where: { workspaceId, id: { in: page.items.map(({ id }) => id) } },
      select: { id: true, text: true, files: true, createdAt: true },
    }),
    prisma.run.findMany({
      where: { workspaceId, id: { in: page.items.map(({ runId }) => runId) } },
      select: {
        id: true,
        text: true,
        files: true,
        citations: true,
        agentId: true,
        name: true,
        status: true,
        reason: true,
        endedAt: true,
      },
    }),
  ]);

  const items = page.items.flatMap(({ id, role, runId }): ChatMessage[] => {
    const root = roots.find((run) => run.id === runId);
    const content =
      role === "user"
        ? messages.find((message) => message.id === id)
        : root && { ...root, createdAt: root.endedAt };
    // The chat was deleted between the two reads.
    if (!root || !content?.createdAt) return [];
    const { status, reason } = root;
    const files = Files.parse(content.files);
    return [
      {
        id,
        role,
        text: content.text,
        files,
        citations: role === "user" ? [] : Citation.array().parse(root.citations),
        runId,
        agentId: root.agentId,
        agentName: root.name,
        status,
        reason,
        createdAt: content.createdAt.toISOString(),
      },
    ];
  });
  return { ...page, items };
}
