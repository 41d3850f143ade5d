import { read, SSF, utils } from "@e965/xlsx";

/** A cell after a longer gap is named by its address, so that one in a far corner costs no more than any. */
const GAP_COLUMNS = 50;

/** @type {(bytes: Buffer, maxChars: number) => Promise<{ text: string, notes: string[] }>} */
export async function toText(bytes, maxChars) {
  const book = read(bytes, { cellNF: true, cellHTML: false, sheetStubs: true });
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  let text = "";
  for (const [index, name] of book.SheetNames.entries()) {
    const hidden = book.Workbook?.Sheets?.[index]?.Hidden ? ", hidden" : "";
    text += `--- Sheet ${JSON.stringify(name)}${hidden} (row number: cells from column A) ---`;
    let last = { r: -1, c: 0 };
    for (const [address, cell] of Object.entries(book.Sheets[name] ?? {})) {
      if (text.length > maxChars) break;
      const value = address.startsWith("!") ? "" : quote(shown(cell, date1904));
      if (value === "") continue;
      const at = utils.decode_cell(address);
      const newRow = at.r !== last.r;
      const gap = newRow ? at.c : at.c - last.c;
      if (newRow) text += `\n${at.r + 1}: `;
      text +=
        gap >= 0 && gap <= GAP_COLUMNS
          ? ",".repeat(gap) + value
          : `${newRow ? "" : ","}[${address}] ${value}`;
      last = at;
    }
    text += "\n";
  }
  return { text, notes: [] };
}

/** @type {(cell: import("@e965/xlsx").CellObject, date1904: boolean) => string} */
function shown(cell, date1904) {
  // A program may save a formula without ever working it out.
  if (cell.t === "z" || cell.v === undefined) return cell.f ? `=${cell.f}` : "";
  if (cell.t === "e") return cell.w ?? "#ERROR";
  if (typeof cell.v !== "number") return String(cell.v);
  const format = String(cell.z ?? "");
  // Durations, percentages and codes with leading zeros mean what they show, not what is stored.
  if (/\[[hms]+\]|^00+$/i.test(format)) return cell.w ?? String(cell.v);
  if (format.endsWith("%")) return `${significant(cell.v * 100)}%`;
  if (!SSF.is_date(format) || cell.v < 0) return significant(cell.v);
  const pattern = cell.v < 1 ? "hh:mm:ss" : Number.isInteger(cell.v) ? "yyyy-mm-dd" : 'yyyy-mm-dd"T"hh:mm:ss';
  return SSF.format(pattern, cell.v, { date1904 });
}

/** Excel works to 15 digits; the rest is noise from binary fractions. @type {(value: number) => string} */
function significant(value) {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}

/** @type {(value: string) => string} */
function quote(value) {
  return /[",\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}
