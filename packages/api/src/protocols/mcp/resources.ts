import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import {
  type ReadResourceResult,
  type ResourceLink,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import { type FileRef, RetinueError } from "@retinue/contracts";
import { type Actor, storedFiles } from "@retinue/workspace";
import { lookup } from "mime-types";
import { fileLink } from "../exchange.ts";

/** A resource travels whole in one JSON message, which both sides hold in memory. */
export const RESOURCE_LIMIT_MB = 10;
const FILE_URI = /^retinue:\/\/files\/([\w-]{1,64})\/[^/]*$/;

export const FILE_TEMPLATE = {
  name: "file",
  uriTemplate: "retinue://files/{id}/{name}",
  description: `A file that an agent made for you, of at most ${RESOURCE_LIMIT_MB} MB.`,
};

export function resourceLink({ id, name, size }: FileRef): ResourceLink {
  const uri = `retinue://files/${id}/${encodeURIComponent(name)}`;
  return { type: "resource_link", uri, name, size, mimeType: lookup(name) || undefined };
}

export async function readResource(actor: Actor, uri: string): Promise<ReadResourceResult> {
  const { services, workspaceId } = actor;
  const id = FILE_URI.exec(uri)?.[1];
  const [file] = await storedFiles(actor, id ? [id] : []).catch((error: unknown) => {
    if (error instanceof RetinueError && error.code === "not_found") return [];
    throw error;
  });
  if (!file) throw new ResourceNotFoundError(uri, "You have no such file. Use a link from a tool's result.");
  if (file.size > RESOURCE_LIMIT_MB * 1024 * 1024) {
    throw new RetinueError(
      "too_large",
      `A resource can be at most ${RESOURCE_LIMIT_MB} MB. Download this file from ${fileLink(actor, file.id)} with the same key.`,
    );
  }
  const bytes = await buffer(await services.blobs.open(workspaceId, file.hash));
  const type = lookup(file.name);
  // The bytes decide, since text in another encoding would lose characters as a string.
  const content =
    isUtf8(bytes) && !bytes.includes(0)
      ? { mimeType: type || "text/plain", text: bytes.toString() }
      : { mimeType: type || "application/octet-stream", blob: bytes.toString("base64") };
  return { contents: [{ uri, ...content }] };
}
