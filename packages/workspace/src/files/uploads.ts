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

/** Files are private to the person who uploaded them, or in whose chat they were made. */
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

export async function openFile(actor: Actor, id: string): Promise<FileRef & { content: Readable }> {
  const [file] = await ownFiles(actor, [id]);
  if (!file) throw notFound("file");
  const content = await actor.services.blobs.open(actor.workspaceId, file.hash);
  return { id, name: file.name, size: file.size, content };
}
