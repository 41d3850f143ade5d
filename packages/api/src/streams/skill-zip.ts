import { type Actor, getSkill, skillArchive } from "@retinue/workspace";
import contentDisposition from "content-disposition";
import type { ActorNow } from "./access-watch.ts";
import { watchedBody } from "./watched-body.ts";
import { zip } from "./zip.ts";

export async function skillZip(
  request: Request,
  actor: Actor,
  id: string,
  actorNow: ActorNow,
): Promise<Response> {
  const { name, files } = await skillArchive(actor, id);
  const content = zip(files);
  const source = { content, release: () => content.destroy() };
  const body = await watchedBody(request, actor.services, source, async () => getSkill(await actorNow(), id));
  const disposition = contentDisposition(`${name}.zip`, {
    fallback: `${name.replace(/\P{ASCII}/gu, "_")}.zip`,
  });
  return new Response(body, {
    headers: { "content-type": "application/zip", "content-disposition": disposition },
  });
}
