import { setImmediate } from "node:timers/promises";
import { ExportQuery } from "@retinue/contracts";
import { chatExportAccess, exportChat, exportRun } from "@retinue/engine";
import { type Actor, runAccess } from "@retinue/workspace";
import type { ActorNow } from "../access-watch.ts";
import { disposition } from "../download.ts";
import { readQuery } from "../exports.ts";
import { watchedBody } from "../watched-body.ts";
import { asJson } from "./json.ts";
import { asMarkdown } from "./markdown.ts";

const FORMATS = {
  markdown: { write: asMarkdown, extension: "md", type: "text/markdown; charset=utf-8" },
  json: { write: asJson, extension: "json", type: "application/json" },
};

const SUBJECTS = {
  chat: { read: exportChat, check: chatExportAccess },
  run: { read: exportRun, check: runAccess },
};

/** At four bytes each, they fit a file system's 255 with the date and the extension. */
const NAME_CHARS = 55;

/** Words of any script, without what a file system refuses or what could disguise the extension. */
export function fileStem(title: string): string {
  const kept = title.normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c]*/gu) ?? [];
  return [...kept.join("-")].slice(0, NAME_CHARS).join("").replace(/-$/, "") || "chat";
}

async function* bytesOf(chunks: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    yield Buffer.from(chunk);
    // Writing is all computation, and other requests get their turn between runs.
    await setImmediate();
  }
}

export async function runExport(
  request: Request,
  actor: Actor,
  { of, id }: { of: keyof typeof SUBJECTS; id: string },
  actorNow: ActorNow,
): Promise<Response> {
  const { write, extension, type } = FORMATS[readQuery(request, ExportQuery).format];
  const { read, check } = SUBJECTS[of];
  const source = await read(actor, id);
  const { title, exportedAt } = source.head;
  const content = bytesOf(write(source));
  const body = await watchedBody(request, actor.services, { content }, async () =>
    check(await actorNow(), id),
  );
  const name = `${fileStem(title)}-${exportedAt.slice(0, 10)}.${extension}`;
  return new Response(body, { headers: { "content-type": type, "content-disposition": disposition(name) } });
}
