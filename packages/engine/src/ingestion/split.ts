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
const HEADING = /^#{1,6} \S/;

function* piecesOf(text: string, [pattern, ...finer]: RegExp[]): Generator<string, void> {
  if (!pattern) return yield text;
  for (const [piece] of text.matchAll(pattern)) {
    if (Buffer.byteLength(piece) > PASSAGE_BYTES) yield* piecesOf(piece, finer);
    else yield piece;
  }
}

/**
 * Passages never span sections, so each has one location. One that goes on from another starts with its
 * table's first row or its heading. `chars` is how far into the section it reaches.
 */
export function* splitSection({
  location,
  text,
  header,
}: Section): Generator<NewPassage & { chars: number }> {
  let [body, bytes, chars] = ["", 0, 0];
  let [heading, openedUnder, last] = ["", "", ""];
  let hasContent = false;

  function passage() {
    const above = cut(header?.trim() ?? openedUnder, HEADER_CHARS);
    const whole = body.includes(above) ? body.trim() : `${above}\n${body.trim()}`;
    return { location, text: whole, chars };
  }

  for (const piece of piecesOf(text, [LINES, ...FINER])) {
    const size = Buffer.byteLength(piece);
    const isHeading = header === undefined && HEADING.test(piece);
    if ((isHeading && hasContent) || bytes + size > PASSAGE_BYTES) {
      if (body.trim()) yield passage();
      const overlaps = !isHeading && header === undefined && Buffer.byteLength(last) <= OVERLAP_BYTES;
      body = overlaps ? last : "";
      bytes = Buffer.byteLength(body);
      openedUnder = isHeading ? "" : heading;
      hasContent = false;
    }
    if (isHeading) heading = piece.trim();
    else hasContent ||= piece.trim() !== "";
    body += piece;
    bytes += size;
    chars += piece.length;
    last = piece;
  }
  if (body.trim()) yield passage();
}
