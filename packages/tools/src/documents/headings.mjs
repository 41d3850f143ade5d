const HEADING_CHARS = 100;

/**
 * A document without pages is located by the heading that its text stands under.
 * @type {(blocks: { text: string, heading: string | null }[]) => import("./extract.ts").Section[]}
 */
export function sectionsOf(blocks) {
  /** @type {import("./extract.ts").Section} */
  let current = { location: null, text: "" };
  const sections = [current];
  for (const { text, heading } of blocks) {
    const title = heading?.replace(/\s+/g, " ").trim().slice(0, HEADING_CHARS);
    if (title) {
      current = { location: `section ${title}`, text: "" };
      sections.push(current);
    }
    current.text += text;
  }
  // The first line keeps its indent, which may be a table's empty corner.
  return sections
    .map(({ location, text }) => ({ location, text: text.replace(/^\s*\n/, "").trimEnd() }))
    .filter(({ text }) => text);
}
