import { decodeText, encodeLike, encodingOf } from "@retinue/infra";
import { megabytes, type Refusal, SANDBOX_LIMITS } from "@retinue/sandbox";
import { isText } from "../documents/is-text.mjs";

type Edit = { oldText: string; newText: string; all: boolean };

const LINE_END = /\r\n|\n|\r/g;

export function replaceText(
  bytes: Buffer,
  { oldText, newText, all }: Edit,
): { ok: true; bytes: Buffer; count: number; line: number } | Refusal {
  const refuse = (message: string): Refusal => ({ ok: false, message });
  if (oldText === newText) return refuse("old_text and new_text are the same.");
  const text = decodeText(bytes);
  if (!isText(text) || !encodeLike(bytes, text)?.equals(bytes)) {
    return refuse("it is not plain text, or holds bytes that an edit would damage. Use bash.");
  }

  // Models write "\n" whatever the file has.
  const usual = text.match(LINE_END)?.[0] ?? "\n";
  const spellings = [oldText.replace(LINE_END, usual), oldText, oldText.replace(LINE_END, "\r\n")];
  const found = spellings.find((spelling) => text.includes(spelling));
  if (found === undefined) return refuse(`old_text is not in it. ${hint(text, oldText)}`);

  const first = text.indexOf(found);
  const lineAt = (index: number) => text.slice(0, index).split(LINE_END).length;
  const second = text.indexOf(found, first + 1);
  if (second >= 0 && !all) {
    return refuse(
      `old_text is in it more than once, first at lines ${lineAt(first)} and ${lineAt(second)}. Add text from around the one you mean, or set replace_all.`,
    );
  }

  const kept = text.split(found);
  const count = kept.length - 1;
  if (count * newText.length > SANDBOX_LIMITS.editedFileBytes) {
    return refuse(`the edit would add over ${megabytes(SANDBOX_LIMITS.editedFileBytes)}. Use bash.`);
  }
  const edited = encodeLike(bytes, kept.join(newText.replace(LINE_END, found.match(LINE_END)?.[0] ?? usual)));
  if (!edited) {
    return refuse(
      `it is saved as ${encodingOf(bytes)}, which lacks a character of new_text. Do without that character, or write the whole file anew as UTF-8.`,
    );
  }
  return { ok: true, bytes: edited, count, line: lineAt(first) };
}

function hint(text: string, oldText: string): string {
  const loose = (each: string) => each.normalize().replace(/\s+/g, " ").trim();
  return loose(text).includes(loose(oldText))
    ? "Text that differs only in spaces, tabs, line breaks or the form of accents is. Read the file and copy that exactly."
    : "Read the file and copy the text exactly.";
}
