import { z } from "zod";

/** A passage or a web page that a tool showed to a model. It is stored whole, so it outlives what it came from. */
export const Citation = z.object({
  /** Eight letters and digits that follow from where it stands, so every run knows a passage by the same id. */
  id: z.string(),
  /** The file's name, or the page's title. */
  title: z.string(),
  /** Such as "page 3", "slide 2" or "sheet Totals". */
  location: z.string().optional(),
  text: z.string(),
  url: z.string().optional(),
  documentId: z.string().optional(),
});
export type Citation = z.infer<typeof Citation>;

/** How a model cites. */
export function citationMark(id: string): string {
  return `[cite:${id}]`;
}

/** Models also put several ids in one pair of brackets, with or without the prefix again. */
export const CITATION_MARK = /\[cite: ?([a-z0-9]{8}(?:[,;] ?(?:cite: ?)?[a-z0-9]{8})*)\]/g;

/** In order of first mention. */
export function citedIds(text: string): string[] {
  const marks = [...text.matchAll(CITATION_MARK)];
  return [...new Set(marks.flatMap(([, ids = ""]) => ids.match(/[a-z0-9]{8}/g) ?? []))];
}

export function citationLabel({ title, location }: Citation): string {
  return location ? `${title}, ${location}` : title;
}

/** For text that leaves Retinue, where a mark would mean nothing. */
export function spellOutCitations(text: string, citations: readonly Citation[]): string {
  return text.replace(CITATION_MARK, (mark) => {
    const cited = citedIds(mark).flatMap((id) => citations.find((citation) => citation.id === id) ?? []);
    return `(${cited.map((citation) => citation.url ?? citationLabel(citation)).join("; ") || "unknown source"})`;
  });
}
