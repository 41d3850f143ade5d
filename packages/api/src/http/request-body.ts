import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { JsonObject, messageOf, RetinueError } from "@retinue/contracts";

/** Room for the longest message, even with every character escaped. */
const JSON_LIMIT = { megabytes: 4, advice: "Upload large content with POST /files." };
/** Code that walks a value, here and in Postgres, recurses once for each level. */
const JSON_LIMIT_DEPTH = 64;
const DISCARD_FOR_MS = 2000;

/**
 * The body's chunks. One that announces too large a size is refused unread. The stream is released and
 * never cancelled, since cancelling would close the connection before the refusal is sent.
 */
export async function* bodyChunks(
  request: Pick<Request, "headers" | "body">,
  maxBytes: number,
  tooLarge: string,
): AsyncGenerator<Uint8Array> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw new RetinueError("too_large", tooLarge);
  const reader = request.body?.getReader();
  if (!reader) return;
  let size = 0;
  try {
    for (;;) {
      const { done, value } = await reader.read().catch((cause: unknown) => {
        throw new RetinueError("invalid_input", "The request was cut off. Send it again.", { cause });
      });
      if (done) return;
      size += value.byteLength;
      if (size > maxBytes) throw new RetinueError("too_large", tooLarge);
      yield value;
    }
  } finally {
    reader.releaseLock();
  }
}

/**
 * Many clients write their whole body before they read, and would see a broken connection instead of a
 * refusal. Node itself discards the rest only of an untouched body on a connection that stays open.
 */
export async function discardRest({ body, bodyUsed, headers }: Request): Promise<void> {
  if (!body || body.locked || !(bodyUsed || headers.get("connection")?.toLowerCase() === "close")) return;
  const options = { preventCancel: true, signal: AbortSignal.timeout(DISCARD_FOR_MS) };
  // Whether it ends, fails or runs out of time, the refusal is what the client should get.
  await body.pipeTo(new WritableStream({ write: () => setImmediate() }), options).catch(() => {});
}

function deeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => deeperThan(inner, levels - 1));
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim() || "{}");
  } catch (error) {
    throw new RetinueError("invalid_input", `Send the body as JSON in UTF-8. ${messageOf(error)}.`);
  }
}

/** The content type is not consulted, because `curl -d` calls JSON a form. An empty body is `{}`. */
export async function readJson(request: Request, limit = JSON_LIMIT): Promise<JsonObject> {
  const tooLarge = `A JSON body can be at most ${limit.megabytes} MB. ${limit.advice}`;
  const value = parseJson(await buffer(bodyChunks(request, limit.megabytes * 1024 * 1024, tooLarge)));
  if (deeperThan(value, JSON_LIMIT_DEPTH)) {
    throw new RetinueError("invalid_input", `Nest the body at most ${JSON_LIMIT_DEPTH} levels deep.`);
  }
  const body = JsonObject.safeParse(value);
  if (!body.success) throw new RetinueError("invalid_input", "Send the body as a JSON object, such as {}.");
  return body.data;
}
