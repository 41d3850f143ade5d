import { extname } from "node:path/posix";
import { type Actor, openFile, readableFile } from "@retinue/workspace";
import contentDisposition from "content-disposition";
import type { ActorNow } from "./access-watch.ts";
import { watchedBody } from "./watched-body.ts";

/** Formats that cannot hold a script. SVG can. */
const RASTER_TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".avif", "image/avif"],
]);

/** Files come from people and models, so a browser is given no way to run one on the app's origin. */
export async function download(
  request: Request,
  actor: Actor,
  id: string,
  actorNow: ActorNow,
): Promise<Response> {
  const { name, size, content } = await openFile(actor, id);
  const imageType = RASTER_TYPES.get(extname(name).toLowerCase());
  const inline = imageType !== undefined && new URL(request.url).searchParams.get("inline") === "1";
  const body = await watchedBody(
    request,
    actor.services,
    { content, release: () => content.destroy() },
    async () => readableFile(await actorNow(), id),
  );
  return new Response(body, { headers: downloadHeaders({ name, size }, imageType, inline) });
}

export function disposition(name: string, inline = false): string {
  return contentDisposition(name, {
    type: inline ? "inline" : "attachment",
    // Clients disagree about Latin-1 in the plain name, so anything past ASCII goes in `filename*`.
    fallback: name.replace(/[^\x20-\x7e]/gu, "_"),
  });
}

export function downloadHeaders(
  { name, size }: { name: string; size: number },
  type = "application/octet-stream",
  inline = false,
) {
  return {
    "content-type": type,
    "content-length": String(size),
    "content-disposition": disposition(name, inline),
    "content-security-policy": "default-src 'none'; sandbox",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "private, no-cache, no-transform",
  };
}
