import { read as readBook, SSF, utils } from "@e965/xlsx";
import { headerOf, quote } from "../rows.mjs";
import { refuseUnpacked } from "../unpacked.mjs";

/** A cell after a longer gap is named by its address, so that one in a far corner costs no more than any. */
const GAP_COLUMNS = 50;
const DAYS_OF_1900 = 366;

/** @type {import("../reader.ts").Reader} */
export async function read(bytes, limits) {
  const refusal = refuseUnpacked(bytes, "xlsx", limits);
  if (refusal) return refusal;
  const book = readBook(bytes, {
    dense: true,
    cellNF: true,
    cellHTML: false,
    cellText: false,
    sheetStubs: true,
  });
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  const sections = book.SheetNames.map((name, index) => {
    const rows = rowsOf(book.Sheets[name]?.["!data"] ?? [], date1904);
    const hidden = book.Workbook?.Sheets?.[index]?.Hidden ? " (hidden)" : "";
    return {
      location: `sheet ${name}${hidden}`,
      text: rows.map((row) => row.line).join("\n"),
      ...headerOf(rows),
    };
  });
  return { ok: true, sections, notes: [] };
}

/** @type {(grid: import("@e965/xlsx").CellObject[][], date1904: boolean) => { line: string, cells: number }[]} */
function rowsOf(grid, date1904) {
  // Both arrays are sparse, and their entries are only the cells that were saved.
  return Object.entries(grid).flatMap(([r, cells]) => {
    const row = { line: `${Number(r) + 1}: `, cells: 0 };
    let last = 0;
    for (const [c, cell] of Object.entries(cells ?? [])) {
      const value = cell ? quote([shown(cell, date1904), ...commentsOf(cell)].join(" ").trim()) : "";
      if (value === "") continue;
      const gap = Number(c) - last;
      row.line +=
        gap <= GAP_COLUMNS
          ? ",".repeat(gap) + value
          : `${row.cells > 0 ? "," : ""}[${utils.encode_cell({ r: Number(r), c: Number(c) })}] ${value}`;
      row.cells++;
      last = Number(c);
    }
    return row.cells > 0 ? [row] : [];
  });
}

/** @type {(cell: import("@e965/xlsx").CellObject) => string[]} */
function commentsOf(cell) {
  return (cell.c ?? []).map(({ t = "" }) => `[comment: ${t.replace(/\s+/g, " ").trim()}]`);
}

/** @type {(cell: import("@e965/xlsx").CellObject, date1904: boolean) => string} */
function shown(cell, date1904) {
  // A program may save a formula without ever working it out.
  if (cell.t === "z" || cell.v === undefined) return cell.f ? `=${cell.f}` : "";
  if (cell.t === "e") return utils.format_cell(cell) || "#ERROR";
  if (typeof cell.v !== "number") return String(cell.v);
  const format = String(cell.z ?? "");
  // What is quoted or escaped in a format is only printed: a "%" there does not multiply by 100.
  const code = format.replace(/"[^"]*"|[\\_*]./g, "");
  // Durations, percentages and codes with leading zeros mean what they show, not what is stored.
  const isCode = /^0[0 -]*0$/.test(code) && Number.isInteger(cell.v);
  if (isCode || /\[[hms]+\]/i.test(code)) return utils.format_cell(cell);
  if (/(?<!_)%/.test(format)) return `${significant(code.includes("%") ? cell.v * 100 : cell.v)}%`;
  if (!SSF.is_date(format) || cell.v < 0) return significant(cell.v);
  // A sum of times passes 24 hours without becoming a day of 1900.
  if (cell.v < 1 || (cell.v < DAYS_OF_1900 && !/[dy]/i.test(code))) return SSF.format("[hh]:mm:ss", cell.v);
  const pattern = Number.isInteger(cell.v) ? "yyyy-mm-dd" : 'yyyy-mm-dd"T"hh:mm:ss';
  return SSF.format(pattern, cell.v, { date1904 });
}

/** Excel works to 15 digits; the rest is noise from binary fractions. @type {(value: number) => string} */
function significant(value) {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}
