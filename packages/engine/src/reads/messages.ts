import {
  type ChatMessage,
  Citation,
  FileRef,
  type Message,
  notFound,
  type Page,
  type PageQuery,
} from "@retinue/contracts";
import { type Actor, readCursor, toPage } from "@retinue/workspace";
import { z } from "zod";
import { readableBy } from "./conversations.ts";

const Files = z.array(FileRef);

type Place = { id: string; role: Message["role"]; runId: string; position: number };

/** The order of a chat's messages and answers, without their content. */
export async function outline(actor: Actor, conversationId: string): Promise<Place[]> {
  const chat = await actor.services.db.prisma.conversation.findFirst({
    where: { ...readableBy(actor), id: conversationId },
    select: {
      messages: {
        select: { id: true, number: true, runId: true, replaced: true },
        orderBy: { number: "asc" },
      },
      runs: {
        where: {
          parentRunId: null,
          endedAt: { not: null },
          // A root that made way for the next message before it said anything has no answer.
          OR: [{ reasonCode: null }, { NOT: { reasonCode: "handed_over", text: "", files: { equals: [] } } }],
        },
        select: { id: true, number: true, messageId: true },
      },
    },
  });
  if (!chat) throw notFound("chat");

  const replacedIds = new Set(chat.messages.filter(({ replaced }) => replaced).map(({ id }) => id));
  const lastAnswered = new Map(chat.messages.map(({ runId, number }) => [runId, number]));
  const fromPerson = chat.messages
    .filter(({ replaced }) => !replaced)
    .map(({ id, runId, number }): Place => ({ id, role: "user", runId, position: number }));
  // Both are numbered by the chat's event counter. A root that asked something also answers the reply,
  // which is newer than the root itself.
  const answers = chat.runs
    .filter(({ messageId }) => !replacedIds.has(messageId))
    .map(
      ({ id, number }): Place => ({
        id,
        role: "assistant",
        runId: id,
        position: (lastAnswered.get(id) ?? number) + 0.5,
      }),
    );
  return [...fromPerson, ...answers].sort((a, b) => a.position - b.position);
}

/** Oldest first, with the answers to background reports and without what was retried or edited. */
export async function listMessages(
  actor: Actor,
  conversationId: string,
  query: PageQuery,
): Promise<Page<ChatMessage>> {
  const after = readCursor(query.cursor, z.number()) ?? 0;
  const places = (await outline(actor, conversationId)).filter(({ position }) => position > after);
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
