import { FileRef, type Message, notFound, type Page, type PageQuery } from "@retinue/contracts";
import { type Actor, readCursor, toPage } from "@retinue/workspace";
import { z } from "zod";
import { ownedBy } from "./conversations.ts";

const Files = z.array(FileRef);

/** Messages and runs are both numbered by the chat's event counter, so one number orders the two. */
type Numbered = { number: number; message: Message };
type Range = { workspaceId: string; conversationId: string; number: { gt: number } };

async function fromPerson(actor: Actor, range: Range, take: number): Promise<Numbered[]> {
  const { prisma } = actor.services.db;
  const rows = await prisma.message.findMany({
    where: { ...range, replaced: false },
    omit: { state: true },
    orderBy: { number: "asc" },
    take,
  });
  const roots = await prisma.run.findMany({
    where: { workspaceId: actor.workspaceId, id: { in: rows.map((row) => row.runId) } },
    select: { id: true, status: true, reason: true },
  });
  return rows.map(({ id, number, text, files, runId, createdAt }) => {
    const root = roots.find((run) => run.id === runId);
    return {
      number,
      message: {
        id,
        role: "user",
        text,
        files: Files.parse(files),
        runId,
        status: root?.status ?? "queued",
        reason: root?.reason ?? null,
        createdAt: createdAt.toISOString(),
      },
    };
  });
}

async function answers(actor: Actor, range: Range, take: number, replacedIds: string[]): Promise<Numbered[]> {
  const rows = await actor.services.db.prisma.run.findMany({
    where: {
      ...range,
      parentRunId: null,
      endedAt: { not: null },
      messageId: { notIn: replacedIds },
      // A root that made way for the next message before it said anything has no answer.
      OR: [{ reasonCode: null }, { NOT: { reasonCode: "handed_over", text: "", files: { equals: [] } } }],
    },
    omit: { state: true, setup: true, task: true },
    orderBy: { number: "asc" },
    take,
  });
  return rows.map(({ id, number, text, files, status, reason, createdAt, endedAt }) => ({
    number,
    message: {
      id,
      role: "assistant",
      text,
      files: Files.parse(files),
      runId: id,
      status,
      reason,
      createdAt: (endedAt ?? createdAt).toISOString(),
    },
  }));
}

/** Oldest first, with the answers to background reports and without what was retried or edited. */
export async function listMessages(
  actor: Actor,
  conversationId: string,
  query: PageQuery,
): Promise<Page<Message>> {
  const chat = await actor.services.db.prisma.conversation.findFirst({
    where: { ...ownedBy(actor), id: conversationId },
    select: { messages: { where: { replaced: true }, select: { id: true } } },
  });
  if (!chat) throw notFound("chat");

  const after = readCursor(query.cursor, z.int32()) ?? 0;
  const range = { workspaceId: actor.workspaceId, conversationId, number: { gt: after } };
  const replacedIds = chat.messages.map(({ id }) => id);
  const take = query.limit + 1;
  const both = await Promise.all([fromPerson(actor, range, take), answers(actor, range, take, replacedIds)]);
  const ordered = both.flat().sort((a, b) => a.number - b.number);
  const page = toPage(ordered, query.limit, ({ number }) => number);
  return { ...page, items: page.items.map(({ message }) => message) };
}
