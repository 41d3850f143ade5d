import { cut } from "@retinue/contracts";
import type { Section } from "@retinue/tools";
import type { NewPassage } from "@retinue/workspace";

/** In bytes of UTF-8, which follow the amount said more closely across scripts than characters do. */
const PASSAGE_BYTES = 1200;
const OVERLAP_BYTES = 200;
const HEADER_CHARS = 500;

const LINES = /[^\n]+\n*|\n+/g;
/** Each is tried on what the one before left too long: sentences, words, then anything. */
const FINER = [/.+?(?:[.!?؟।]\s+|[。！？]+|$)/gs, /\S+\s*|\s+/g, /.{1,50}\p{M}{0,4}/gsu];

function* piecesOf(text: string, [pattern, ...finer]: RegExp[]): Generator<string, void> {
  if (!pattern) return yield text;
  for (const [piece] of text.matchAll(pattern)) {
    if (Buffer.byteLength(piece) > PASSAGE_BYTES) yield* piecesOf(piece, finer);
    else yield piece;
  }
}

/**
 * Passages never span sections, so each has one location. One that goes on from another starts with its
 * table's first row, or with the last words of prose. `chars` is how far into the section it reaches.
 */
export function* splitSection({
  location,
  text,
  header = "",
  tables = [],
}: Section): Generator<NewPassage & { chars: number }> {
  let [body, last, bytes, chars, table] = ["", "", 0, 0, 0];
  function columnsHere(): string {
    while ((tables[table]?.end ?? Number.POSITIVE_INFINITY) <= chars) table += 1;
    const next = tables[table];
    return cut((next && next.start <= chars ? next.header : header).trimEnd(), HEADER_CHARS);
  }
  let columns = columnsHere();
  const passage = () => ({
    location,
    chars,
    text: (body.includes(columns) ? body : `${columns}\n${body}`).replace(/^\s*\n/, "").trimEnd(),
  });

  for (const piece of piecesOf(text, [LINES, ...FINER])) {
    const size = Buffer.byteLength(piece);
    if (bytes + size > PASSAGE_BYTES) {
      if (body.trim()) yield passage();
      columns = columnsHere();
      body = !columns && Buffer.byteLength(last) <= OVERLAP_BYTES ? last : "";
      bytes = Buffer.byteLength(body);
    }
    body += piece;
    last = piece;
    bytes += size;
    chars += piece.length;
  }
  if (body.trim()) yield passage();
}
