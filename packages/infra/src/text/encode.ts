import iconv from "iconv-lite";
import { encodingOf } from "./decode.mjs";

/** Saves text in the way that `original` was saved. Null if that encoding lacks one of its characters. */
export function encodeLike(original: Buffer, text: string): Buffer | null {
  const detected = encodingOf(original).toLowerCase();
  const start = original.toString("hex", 0, 3);
  const utf16 = start.startsWith("feff") ? "utf-16be" : "utf-16le";
  const encoding = detected === "utf-16" ? utf16 : detected === "ascii" ? "utf-8" : detected;
  const bytes = iconv.encode(text, encoding, { addBOM: detected === "utf-16" || start === "efbbbf" });
  return iconv.decode(bytes, encoding) === text ? bytes : null;
}
