import { z } from "zod";

/** Postgres stores neither U+0000 nor half a surrogate pair, in text or in JSON. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\u0000", "\uFFFD");
}

/** Cuts to at most `maxChars` UTF-16 units, never through a surrogate pair. */
export function cut(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  return `${text.slice(0, maxChars - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Text that a person typed, safe to store. */
export function typedText(maxChars: number) {
  return z
    .string()
    .max(maxChars, `Use at most ${maxChars.toLocaleString("en")} characters.`)
    .overwrite(storable);
}

export const Id = z.string().min(1).max(64).overwrite(storable);

export const JsonObject = z.record(z.string(), z.unknown());
export type JsonObject = z.infer<typeof JsonObject>;
