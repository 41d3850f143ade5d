import { type Conversation, Id, notFound, type Page, type SearchQuery } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import { newId } from "@retinue/infra";
import { type Actor, containing, liveAgent, readCursor, toPage, versionConfig } from "@retinue/workspace";
import { z } from "zod";

const include = { agent: { select: { liveVersion: true } } } as const;
type Row = Prisma.ConversationGetPayload<{ include: typeof include }>;

/** A chat is private to its person, even from the workspace's owner. */
export function ownedBy({ workspaceId, userId }: Actor) {
  return { workspaceId, userId };
}

/** One's own chats and those shared with the workspace, which a service key is no part of. */
export function readableBy(actor: Actor): Prisma.ConversationWhereInput {
  if (actor.service) return ownedBy(actor);
  return { workspaceId: actor.workspaceId, OR: [{ userId: actor.userId }, { shared: true }] };
}

async function toConversation(actor: Actor, row: Row): Promise<Conversation> {
  // A chat starts only with a published agent, and nothing unpublishes one.
  const agent = await versionConfig(actor, row.agentId, row.agent.liveVersion ?? 1);
  return {
    id: row.id,
    agentId: row.agentId,
    agentName: agent.name,
    agentIcon: agent.icon,
    title: row.title,
    idle: row.idle,
    waitingOnYou: row.waitingOnYou,
    unread: row.answerEventId > row.readEventId,
    lastEventId: row.lastEventId,
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function createConversation(actor: Actor, agentId: string): Promise<Conversation> {
  const { version } = await liveAgent(actor, agentId);
  const row = await actor.services.db.prisma.conversation.create({
    data: { id: newId(), ...ownedBy(actor), agentId },
  });
  return toConversation(actor, { ...row, agent: { liveVersion: version } });
}

export async function getConversation(actor: Actor, id: string): Promise<Conversation> {
  const row = await actor.services.db.prisma.conversation.findFirst({
    where: { ...ownedBy(actor), id },
    include,
  });
  if (!row) throw notFound("chat");
  return toConversation(actor, row);
}

export async function updateConversation(
  actor: Actor,
  id: string,
  { title, readEventId }: { title?: string; readEventId?: number },
): Promise<Conversation> {
  const { conversation } = actor.services.db.prisma;
  const where = { ...ownedBy(actor), id };
  if (title !== undefined) await conversation.updateMany({ where, data: { title } });
  if (readEventId !== undefined) {
    // The mark never moves back for a stale tab, nor past what exists, which would hide later answers.
    const read = Math.min(readEventId, (await getConversation(actor, id)).lastEventId);
    await conversation.updateMany({
      where: { ...where, readEventId: { lt: read } },
      data: { readEventId: read },
    });
  }
  return getConversation(actor, id);
}

const Cursor = z.object({ at: z.iso.datetime(), id: Id });

function mentioning(search: string): Prisma.ConversationWhereInput {
  const text = containing(search);
  return {
    OR: [
      { title: text },
      { messages: { some: { replaced: false, text } } },
      { runs: { some: { parentRunId: null, text } } },
    ],
  };
}

/** Latest first. The search looks in titles, messages and answers. */
export async function listConversations(actor: Actor, query: SearchQuery): Promise<Page<Conversation>> {
  const after = readCursor(query.cursor, Cursor);
  const search = query.search?.trim();
  const rows = await actor.services.db.prisma.conversation.findMany({
    where: {
      ...ownedBy(actor),
      AND: [
        search ? mentioning(search) : {},
        after ? { OR: [{ updatedAt: { lt: after.at } }, { updatedAt: after.at, id: { gt: after.id } }] } : {},
      ],
    },
    include,
    orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
    take: query.limit + 1,
  });
  const page = toPage(rows, query.limit, ({ updatedAt, id }) => ({ at: updatedAt, id }));
  return { ...page, items: await Promise.all(page.items.map((row) => toConversation(actor, row))) };
}
