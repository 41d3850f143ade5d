import { convert } from "html-to-text";
import { sectionsOf } from "../headings.mjs";
import { textReader } from "./text.mjs";

/** Unicode keeps these code points for a program's own use. */
const [HEADING, TABLE_START, TABLE_END] = ["\uFDD0", "\uFDD1", "\uFDD2"];
/** A table that lays out a page has headings within it, so its marks land in different sections. */
const TABLE_OR_MARK = /\uFDD1\n\n([^\uFDD1\uFDD2]*)\n\n\uFDD2|\uFDD1\n*|\uFDD2\n*/g;

/** @type {(section: import("../extract.ts").Section) => import("../extract.ts").Section} */
function withTables({ location, text: marked }) {
  /** @type {{ start: number, end: number, header: string }[]} */
  const tables = [];
  let removed = 0;
  const text = marked.replace(TABLE_OR_MARK, (match, table = "", offset) => {
    const start = offset - removed;
    removed += match.length - table.length;
    if (table) tables.push({ start, end: start + table.length, header: table.split("\n", 1)[0] });
    return table;
  });
  return { location, text: text.trimEnd(), ...(tables.length > 0 && { tables }) };
}

/** @type {(html: string) => import("../extract.ts").Section[]} */
export function sectionsOfHtml(html) {
  let depth = 0;
  const text = convert(html, {
    wordwrap: false,
    limits: { maxInputLength: undefined },
    formatters: {
      markedTable(element, walk, builder, options) {
        /** @type {(character: string) => void} */
        const mark = (character) => {
          builder.openBlock({ leadingLineBreaks: 2 });
          builder.addInline(character);
          builder.closeBlock({ trailingLineBreaks: 2 });
        };
        if (depth++ === 0) mark(TABLE_START);
        builder.options.formatters?.dataTable?.(element, walk, builder, options);
        if (--depth === 0) mark(TABLE_END);
      },
      marked(element, walk, builder) {
        builder.openBlock({ leadingLineBreaks: 2 });
        builder.addInline(HEADING);
        walk(element.children, builder);
        builder.closeBlock({ trailingLineBreaks: 2 });
      },
    },
    selectors: [
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: "marked" })),
      // Aligned columns keep empty and merged cells in their places.
      {
        selector: "table",
        format: "markedTable",
        options: { uppercaseHeaderCells: false, maxColumnWidth: 80 },
      },
      { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
      { selector: 'img[src^="data:"]', format: "skip" },
    ],
  });
  return sectionsOf(
    text.split(HEADING).map((part, index) => ({
      text: part,
      heading: index > 0 ? (part.trimStart().split("\n", 1)[0] ?? null) : null,
    })),
  )
    .map(withTables)
    .filter((section) => section.text);
}

export const read = textReader(sectionsOfHtml);
