import {
  Approval,
  type ApprovalStatus,
  ConnectionRequest,
  type ConnectionRequestStatus,
  Id,
  JsonObject,
  notFound,
  type Page,
  type PageQuery,
  Question,
  type QuestionStatus,
} from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import { type Actor, readCursor, toPage } from "@retinue/workspace";
import { z } from "zod";
import { ownedBy } from "./conversations.ts";

type Kind = "approval" | "question" | "connection";
type WaitQuery<Status> = PageQuery & { status?: Status };

const include = { conversation: { select: { title: true } } } as const;
const Cursor = z.object({ at: z.iso.datetime(), id: Id });

function fields(row: Prisma.WaitGetPayload<{ include: typeof include }>): JsonObject {
  return {
    ...JsonObject.parse(row.request),
    id: row.id,
    runId: row.runId,
    conversationId: row.conversationId,
    conversationTitle: row.conversation.title,
    status: row.status,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.dueAt?.toISOString(),
  };
}

async function getWait(actor: Actor, kind: Kind, id: string): Promise<JsonObject> {
  const row = await actor.services.db.prisma.wait.findFirst({
    where: { ...ownedBy(actor), kind, id },
    include,
  });
  if (!row) throw notFound(kind === "connection" ? "request to connect" : kind);
  return fields(row);
}

/** Oldest first: those expire first. */
async function listWaits<Item>(
  actor: Actor,
  kind: Kind,
  query: WaitQuery<ApprovalStatus | QuestionStatus | ConnectionRequestStatus>,
  item: z.ZodType<Item>,
): Promise<Page<Item>> {
  const after = readCursor(query.cursor, Cursor);
  const rows = await actor.services.db.prisma.wait.findMany({
    where: {
      ...ownedBy(actor),
      kind,
      status: query.status,
      ...(after && { OR: [{ createdAt: { gt: after.at } }, { createdAt: after.at, id: { gt: after.id } }] }),
    },
    include,
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    take: query.limit + 1,
  });
  const page = toPage(rows, query.limit, ({ createdAt, id }) => ({ at: createdAt, id }));
  return { ...page, items: page.items.map((row) => item.parse(fields(row))) };
}

export function listApprovals(actor: Actor, query: WaitQuery<ApprovalStatus>): Promise<Page<Approval>> {
  return listWaits(actor, "approval", query, Approval);
}

export async function getApproval(actor: Actor, id: string): Promise<Approval> {
  return Approval.parse(await getWait(actor, "approval", id));
}

export function listQuestions(actor: Actor, query: WaitQuery<QuestionStatus>): Promise<Page<Question>> {
  return listWaits(actor, "question", query, Question);
}

export async function getQuestion(actor: Actor, id: string): Promise<Question> {
  return Question.parse(await getWait(actor, "question", id));
}

export function listConnectionRequests(
  actor: Actor,
  query: WaitQuery<ConnectionRequestStatus>,
): Promise<Page<ConnectionRequest>> {
  return listWaits(actor, "connection", query, ConnectionRequest);
}

export async function getConnectionRequest(actor: Actor, id: string): Promise<ConnectionRequest> {
  return ConnectionRequest.parse(await getWait(actor, "connection", id));
}
