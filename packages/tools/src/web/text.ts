import { isUtf8 } from "node:buffer";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import type { Reply } from "./exchange.ts";

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml)$|\/(x-)?(ndjson|yaml|javascript|csv|www-form-urlencoded)$/;

/** Null if the reply is not text. */
export function textOf({ mediaType, charset, bytes }: Reply): string | null {
  const isText = mediaType ? TEXT_TYPE.test(mediaType) : isUtf8(bytes) && !bytes.includes(0);
  return isText ? legacyHookDecode(bytes, normalizeEncoding(charset ?? "") ?? "utf-8") : null;
}
