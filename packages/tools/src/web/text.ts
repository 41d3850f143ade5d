import { isUtf8 } from "node:buffer";
import { decodeText } from "@retinue/infra";
import type { Reply } from "./exchange.ts";

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml)$|\/(x-)?(ndjson|yaml|javascript|csv|www-form-urlencoded)$/;

/** Null if the reply is not text. */
export async function textOf({ mediaType, charset, bytes }: Reply): Promise<string | null> {
  const isText = mediaType ? TEXT_TYPE.test(mediaType) : isUtf8(bytes) && !bytes.includes(0);
  if (!isText) return null;
  const { legacyHookDecode, normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  const declared = normalizeEncoding(charset ?? "");
  return declared ? legacyHookDecode(bytes, declared) : decodeText(bytes);
}
