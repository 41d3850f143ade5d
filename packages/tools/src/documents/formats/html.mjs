import { convert } from "html-to-text";
import { sectionsOf } from "../headings.mjs";
import { textReader } from "./text.mjs";

/** Marks where a heading starts. Unicode keeps this code point for a program's own use. */
const HEADING = "\uFDD0";

/** @type {(html: string) => import("../extract.ts").Section[]} */
export function sectionsOfHtml(html) {
  const text = convert(html, {
    wordwrap: false,
    limits: { maxInputLength: undefined },
    formatters: {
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
        format: "dataTable",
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
  );
}

export const read = textReader(sectionsOfHtml);
