import type { Readable } from "node:stream";
import { type FileRef, LIMITS, notFound, RetinueError, type StoredFile } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { safeFileName } from "./file-name.ts";

export async function storeUpload(
  { services, workspaceId, userId }: Actor,
  name: string,
  bytes: Uint8Array | AsyncIterable<Uint8Array>,
): Promise<FileRef> {
  const { hash, size } = await services.blobs.put(workspaceId, bytes, { maxBytes: LIMITS.uploadBytes });
  return services.db.prisma.file.create({
    data: { id: newId(), workspaceId, userId, name: safeFileName(name), size, hash },
    select: { id: true, name: true, size: true },
  });
}

/** Files belong to the person who uploaded them, or in whose chat they were made. */
function ownFiles({ services, workspaceId, userId }: Actor, ids: string[]): Promise<StoredFile[]> {
  return services.db.prisma.file.findMany({
    where: { workspaceId, userId, id: { in: ids } },
    select: { id: true, name: true, size: true, hash: true },
  });
}

/** In the order of `ids`, each once. */
export async function storedFiles(actor: Actor, ids: string[]): Promise<StoredFile[]> {
  if (ids.length === 0) return [];
  const files = await ownFiles(actor, ids);
  return [...new Set(ids)].map((id) => {
    const file = files.find((candidate) => candidate.id === id);
    if (file) return file;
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

export async function openFile(actor: Actor, id: string): Promise<FileRef & { content: Readable }> {
  const file = await actor.services.db.prisma.file.findFirst({
    where: { workspaceId: actor.workspaceId, id },
  });
  const readable =
    file && (file.userId === actor.userId || (!actor.service && (await isInSharedChat(actor, file))));
  if (!readable) throw notFound("file");
  const content = await actor.services.blobs.open(actor.workspaceId, file.hash);
  return { id, name: file.name, size: file.size, content };
}
