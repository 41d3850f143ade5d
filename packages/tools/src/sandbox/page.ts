import type { ToolResult } from "@retinue/agent";
import { LIMITS, storable } from "@retinue/contracts";

/** Leaves room for the notes, and for what the engine adds to a result. */
export const PAGE_CHARS = LIMITS.resultChars - 2_000;

/** The page that starts at `offset`. It ends with a line where it can, and never inside a character. */
export function pageOf(text: string, offset: number, notes: string[]): ToolResult {
  if (offset > 0 && offset >= text.length) {
    return { ok: false, text: `Offset ${offset} is past the end: the text has ${text.length} characters.` };
  }
  let page = text.slice(offset, offset + PAGE_CHARS);
  const footer = [...notes];
  if (offset + page.length < text.length) {
    const lineEnd = page.lastIndexOf("\n") + 1;
    page = lineEnd > PAGE_CHARS / 2 ? page.slice(0, lineEnd) : page.replace(/[\uD800-\uDBFF]$/, "");
    const next = offset + page.length;
    footer.push(
      `Characters ${offset} to ${next} of ${text.length}. To go on, call read_file with offset ${next}.`,
    );
  }
  if (text === "" && notes.length === 0) footer.push("The file is empty.");
  return {
    ok: true,
    text: storable([page, ...footer.map((note) => `[${note}]`)].filter(Boolean).join("\n")),
  };
}
