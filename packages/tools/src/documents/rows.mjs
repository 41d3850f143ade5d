/** How far down a table's header is looked for. */
export const HEADER_ROWS = 20;

/** A cell as it stands in a comma-separated row. @type {(value: string) => string} */
export function quote(value) {
  return /[",\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
}

/**
 * A title and a date often stand above a table, so its header is the first row that is mostly filled.
 * @type {(rows: { line: string, cells: number }[]) => { header?: string }}
 */
export function headerOf(rows) {
  const top = rows.slice(0, HEADER_ROWS);
  const widest = Math.max(...top.map((row) => row.cells));
  const row = top.find(({ cells }) => cells > widest / 2);
  return row ? { header: row.line } : {};
}
