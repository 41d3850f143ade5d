import type { Readable } from "node:stream";
import {
  DocumentStatus,
  type KnowledgeDocument,
  notFound,
  type Page,
  RetinueError,
  type SearchQuery,
  type StoredFile,
} from "@retinue/contracts";
import type { Document, Prisma, Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { storedFiles } from "../files/uploads.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { cleanUpLater, managedCollection, usableCollection, visibleTo } from "./collections.ts";
import { offerDocument } from "./ingestion/claims.ts";

const PRESENT = { status: { not: "deleted" } } as const;

function view(row: Document): KnowledgeDocument {
  const { id, collectionId, name, size, percent, reason, notes, passageCount } = row;
  const [status, uploadedAt] = [DocumentStatus.parse(row.status), row.uploadedAt.toISOString()];
  return { id, collectionId, name, size, status, percent, reason, notes, passageCount, uploadedAt };
}

async function usableDocument(actor: Actor, id: string) {
  const row = await actor.services.db.prisma.document.findFirst({
    where: { workspaceId: actor.workspaceId, id, ...PRESENT, collection: await visibleTo(actor) },
    include: { collection: true },
  });
  if (!row) throw notFound("document");
  return row;
}

async function managedDocument(actor: Actor, id: string) {
  const row = await usableDocument(actor, id);
  demand(actor, { to: "change this", item: row.collection });
  return row;
}

export async function getDocument(actor: Actor, id: string): Promise<KnowledgeDocument> {
  return view(await usableDocument(actor, id));
}

export async function listDocuments(
  actor: Actor,
  collectionId: string,
  { cursor, limit, search, status }: SearchQuery & { status?: KnowledgeDocument["status"] },
): Promise<Page<KnowledgeDocument>> {
  await usableCollection(actor, collectionId);
  const rows = await actor.services.db.prisma.document.findMany({
    where: {
      workspaceId: actor.workspaceId,
      collectionId,
      status: status ?? PRESENT.status,
      name: containing(search?.trim() ?? ""),
      id: { lt: readCursor(cursor, z.string()) ?? undefined },
    },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return toPage(rows.map(view), limit, ({ id }) => id);
}

async function uploadOf(actor: Actor, fileId: string): Promise<StoredFile> {
  const [file] = await storedFiles(actor, [fileId]).catch((error: unknown) => {
    if (error instanceof RetinueError && error.code === "not_found") return [];
    throw error;
  });
  if (file) return file;
  throw new RetinueError("not_found", `fileId: You have no file with the id "${fileId}". Upload it again.`);
}

/** From now on the document keeps the bytes, so deleting it deletes them. A file that a chat has stays there. */
async function takeOver(tx: Transaction, workspaceId: string, file: StoredFile): Promise<void> {
  await cleanUpLater(tx, workspaceId);
  await tx.file.updateMany({
    where: { workspaceId, id: file.id, conversationId: null, releasedAt: null },
    data: { releasedAt: new Date() },
  });
}

export async function addDocument(
  actor: Actor,
  collectionId: string,
  fileId: string,
): Promise<KnowledgeDocument> {
  const { services, workspaceId } = actor;
  const collection = await managedCollection(actor, collectionId);
  const file = await uploadOf(actor, fileId);
  const fields = { workspaceId, collectionId, name: file.name, size: file.size, hash: file.hash };
  const row = await services.db.prisma.$transaction(async (tx) => {
    await takeOver(tx, workspaceId, file);
    const held = await tx.$executeRaw`SELECT FROM "Collection" WHERE id = ${collectionId} FOR NO KEY UPDATE`;
    if (held === 0) throw notFound("collection");
    const same = await tx.document.findFirst({ where: { ...fields, ...PRESENT } });
    if (same) return same;
    const added = await tx.document.create({ data: { id: newId(), ...fields, dueAt: new Date() } });
    await recordAudit(actor, "document.added", added, { collection: collection.name }, tx);
    return added;
  });
  await offerDocument(services, row.id);
  return view(row);
}

/** Whichever worker has the document can write nothing more. */
async function startOver(
  tx: Transaction,
  { workspaceId, id }: Document,
  change: Prisma.DocumentUpdateManyMutationInput,
) {
  const fresh = { status: "queued", percent: 0, reason: null, losses: 0, leaseUntil: null } as const;
  const { count } = await tx.document.updateMany({
    where: { workspaceId, id, ...PRESENT },
    data: { ...fresh, epoch: { increment: 1 }, dueAt: new Date(), ...change },
  });
  if (count === 0) throw notFound("document");
}

export async function replaceDocument(actor: Actor, id: string, fileId: string): Promise<KnowledgeDocument> {
  const row = await managedDocument(actor, id);
  const file = await uploadOf(actor, fileId);
  await actor.services.db.prisma.$transaction(async (tx) => {
    await takeOver(tx, actor.workspaceId, file);
    await startOver(tx, row, { name: file.name, size: file.size, hash: file.hash, uploadedAt: new Date() });
    await recordAudit(
      actor,
      "document.replaced",
      row,
      { collection: row.collection.name, by: file.name },
      tx,
    );
  });
  await offerDocument(actor.services, id);
  return getDocument(actor, id);
}

export async function retryDocument(actor: Actor, id: string): Promise<KnowledgeDocument> {
  await startOver(actor.services.db.prisma, await managedDocument(actor, id), {});
  await offerDocument(actor.services, id);
  return getDocument(actor, id);
}

/** Searches miss it at once. A worker removes its passages, which can take a while. */
export async function deleteDocument(actor: Actor, id: string): Promise<void> {
  const row = await managedDocument(actor, id);
  await actor.services.db.prisma.$transaction(async (tx) => {
    await startOver(tx, row, { status: "deleted", liveEpoch: null });
    await recordAudit(actor, "document.deleted", row, { collection: row.collection.name }, tx);
  });
  await offerDocument(actor.services, id);
}

/** The file that searches quote, or the latest upload while there is none. */
export async function openDocument(
  actor: Actor,
  id: string,
): Promise<{ name: string; size: number; content: Readable }> {
  const row = await usableDocument(actor, id);
  const content = await actor.services.blobs.open(actor.workspaceId, row.liveHash ?? row.hash);
  return { name: row.liveName ?? row.name, size: row.liveSize ?? row.size, content };
}
