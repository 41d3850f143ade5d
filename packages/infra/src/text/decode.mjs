// Plain JavaScript, so that the process that parses documents can load it too.
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** Windows-1252 is the only one-byte encoding: with others to choose from, "José" is read as "Josй" and "£" as "Ł". */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "cp1252", "cp932", "gb18030", "big5", "cp949"];

/** @type {(bytes: Uint8Array) => string} */
export const encodingOf = (bytes) =>
  chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";

/** @type {(bytes: Uint8Array) => string} */
export const decodeText = (bytes) => iconv.decode(bytes, encodingOf(bytes));
