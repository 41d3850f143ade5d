import { extname } from "node:path/posix";
import { storable } from "@retinue/contracts";

const MAX_NAME_BYTES = 255;
const MAX_EXTENSION_BYTES = 32;

/** The name as typed, as far as it can be one file's name in a sandbox. A long one keeps its extension. */
export function safeFileName(typed: string): string {
  const last = typed.split(/[/\\]/).findLast(Boolean) ?? "";
  const name = storable(last.replace(/\p{Cc}/gu, "_"));
  if (/^\s*\.{0,2}\s*$/.test(name)) return "file";
  if (Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;

  const extension = Buffer.byteLength(extname(name)) <= MAX_EXTENSION_BYTES ? extname(name) : "";
  // encodeInto stops before a character that would not fit whole.
  const room = new Uint8Array(MAX_NAME_BYTES - Buffer.byteLength(extension));
  return name.slice(0, new TextEncoder().encodeInto(name, room).read) + extension;
}
