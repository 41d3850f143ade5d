// Plain JavaScript, so that the process that parses documents can load it too.
import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** What Windows and spreadsheets save. Windows-1250 is left out: with it, every "£" is read as "Ł". */
const ENCODINGS = [
  ...["ascii", "utf-8", "utf-16", "cp932", "gb18030", "big5", "cp949"],
  ...["cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"],
];

/** @type {(bytes: Uint8Array) => string} */
export const encodingOf = (bytes) =>
  chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";

/** @type {(bytes: Uint8Array) => string} */
export const decodeText = (bytes) => iconv.decode(bytes, encodingOf(bytes));
