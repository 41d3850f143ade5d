import { type Actor, getDocument, openDocument } from "@retinue/workspace";
import type { ActorNow } from "./access-watch.ts";
import { downloadHeaders } from "./download.ts";
import { watchedBody } from "./watched-body.ts";

/** A PDF opens in the browser's viewer, where `#page=3` works. Anything else is only downloaded. */
export async function documentContent(
  request: Request,
  actor: Actor,
  id: string,
  actorNow: ActorNow,
): Promise<Response> {
  const { content, ...file } = await openDocument(actor, id);
  const body = await watchedBody(
    request,
    actor.services,
    { content, release: () => content.destroy() },
    async () => getDocument(await actorNow(), id),
  );
  if (!/\.pdf$/i.test(file.name)) return new Response(body, { headers: downloadHeaders(file) });
  // Some browsers' viewers do not start in a sandbox. With `nosniff`, these bytes are a PDF or nothing.
  const headers = {
    ...downloadHeaders(file, "application/pdf", true),
    "content-security-policy": "frame-ancestors 'none'",
  };
  return new Response(body, { headers });
}
