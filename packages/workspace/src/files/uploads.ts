import type { Readable } from "node:stream";
import { type FileRef, LIMITS, notFound, RetinueError, type StoredFile } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { safeFileName } from "./file-name.ts";
import { isInEditedRun } from "./run-files.ts";

export async function storeUpload(
  { services, workspaceId, userId }: Actor,
  name: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<FileRef> {
  const { prisma } = services.db;
  try {
    const { hash, size } = await services.blobs.put(workspaceId, bytes, { maxBytes: LIMITS.uploadBytes });
    return await prisma.file.create({
      data: { id: newId(), workspaceId, userId, name: safeFileName(name), size, hash },
      select: { id: true, name: true, size: true },
    });
  } catch (error) {
    if (await prisma.workspace.count({ where: { id: workspaceId } })) throw error;
    // The bytes may have arrived after the deletion emptied the workspace's folder.
    await services.blobs.removeAll(workspaceId);
    throw new RetinueError("not_found", "This workspace was deleted, so the file was not saved.");
  }
}

/** Those of `ids` that exist. A released file does so only while one of its person's messages has it. */
function findFiles({ services, workspaceId }: Actor, ids: string[]) {
  return services.db.prisma.$queryRaw<(StoredFile & { userId: string; conversationId: string | null })[]>`
    SELECT id, name, size, hash, "userId", "conversationId" FROM "File" f
    WHERE "workspaceId" = ${workspaceId} AND id = ANY(${ids}::text[]) AND ("releasedAt" IS NULL OR EXISTS (
      SELECT FROM "Conversation" c JOIN "Message" m ON (m."workspaceId", m."conversationId") = (c."workspaceId", c.id)
      WHERE (c."workspaceId", c."userId") = (f."workspaceId", f."userId")
        AND m.files @> jsonb_build_array(jsonb_build_object('id', f.id))))`;
}

/** In the order of `ids`, each once. Files belong to the person who uploaded them, or in whose chat they were made. */
export async function storedFiles(actor: Actor, ids: string[]): Promise<StoredFile[]> {
  if (ids.length === 0) return [];
  const files = await findFiles(actor, ids);
  return [...new Set(ids)].map((id) => {
    const file = files.find((candidate) => candidate.id === id && candidate.userId === actor.userId);
    if (file) return { id, name: file.name, size: file.size, hash: file.hash };
    throw new RetinueError("not_found", `fileIds: You have no file with the id "${id}". Upload it again.`);
  });
}

/** A shared chat shows what its runs made and what is attached to its messages, and no other file of its person. */
async function isInSharedChat(
  { services, workspaceId }: Actor,
  file: { id: string; userId: string; conversationId: string | null },
): Promise<boolean> {
  const attached = { messages: { some: { replaced: false, files: { array_contains: [{ id: file.id }] } } } };
  const chat = await services.db.prisma.conversation.findFirst({
    where: {
      workspaceId,
      userId: file.userId,
      shared: true,
      OR: file.conversationId === null ? [attached] : [{ id: file.conversationId }, attached],
    },
    select: { id: true },
  });
  return chat !== null;
}

export async function readableFile(actor: Actor, id: string): Promise<StoredFile> {
  const [file] = await findFiles(actor, [id]);
  const readable =
    file &&
    (file.userId === actor.userId ||
      (!actor.service && (await isInSharedChat(actor, file))) ||
      (await isInEditedRun(actor, file)));
  if (!readable) throw notFound("file");
  return file;
}

export async function openFile(actor: Actor, id: string): Promise<FileRef & { content: Readable }> {
  const file = await readableFile(actor, id);
  const content = await actor.services.blobs.open(actor.workspaceId, file.hash);
  return { id, name: file.name, size: file.size, content };
}
