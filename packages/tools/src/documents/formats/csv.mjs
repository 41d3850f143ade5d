import Papa from "papaparse";
import { HEADER_ROWS, headerOf, quote } from "../rows.mjs";
import { textReader } from "./text.mjs";

/** In a tie the comma loses, since titles and decimals hold commas too. */
const DELIMITERS = ["\t", ";", "|", ","];

/** Whatever separated the cells, commas do afterwards. */
export const read = textReader((saved) => {
  const text = saved.replace(/\r\n?/g, "\n");
  // Excel reads a first line such as `sep=;` as the separator, so programs that export for it write one.
  const [hint = "", delimiter = delimiterOf(text)] = /^sep=(.)\n/i.exec(text) ?? [];
  const rows = rowsOf(text.slice(hint.length), delimiter).map((cells) => ({
    line: cells
      .slice(0, cells.findLastIndex(Boolean) + 1)
      .map(quote)
      .join(","),
    cells: cells.filter(Boolean).length,
  }));
  return [{ location: null, text: rows.map((row) => row.line).join("\n"), ...headerOf(rows) }];
});

/** @type {(text: string, delimiter: string, preview?: number) => string[][]} */
function rowsOf(text, delimiter, preview = 0) {
  return Papa.parse(text, { delimiter, preview, skipEmptyLines: "greedy", transform: (cell) => cell.trim() })
    .data;
}

/**
 * The one that gives the most rows of one width. Papa Parse's own guess gives up on two columns under a title.
 * @type {(text: string) => string}
 */
function delimiterOf(text) {
  const start = text.slice(0, 100_000);
  const scores = DELIMITERS.map((delimiter) => {
    const widths = rowsOf(start, delimiter, HEADER_ROWS)
      .map((row) => row.length)
      .filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((each) => each === width).length - 1 / width));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}
