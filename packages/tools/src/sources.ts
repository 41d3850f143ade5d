import { createHash } from "node:crypto";
import { type Citation, cut, storable } from "@retinue/contracts";

const PASSAGE_CHARS = 2000;

/** Gives a source the id by which it is cited. */
export function citable(source: Omit<Citation, "id">): Citation {
  const text = storable(cut(source.text, PASSAGE_CHARS));
  const place = JSON.stringify([source.documentId, source.url, source.location, text]);
  const id = createHash("sha256").update(place).digest().readUIntBE(0, 5).toString(32).padStart(8, "0");
  return { ...source, id, title: storable(cut(source.title, 300)), text };
}
