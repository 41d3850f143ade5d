import { stringify } from "csv-stringify/sync";

const FORMULA_OR_ERROR = /^\s*[=+\-@＝＋－＠#']|^[\t\r\n]/;
const TRUTH = /^\s*(true|false)\s*$/i;
/** The letters that a date, a time or a number may hold. */
const WORDS_IN_VALUES =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t(ember)?)?|oct(ober)?|nov(ember)?|dec(ember)?|(?<=\d\s*)[ap]m?|(?<=[\d.])[et](?=[\d+-])/gi;

/**
 * A spreadsheet runs `=1+1`, and turns `007`, `1-2` or `March 5` into a number or a date, even in quotes.
 * A leading apostrophe keeps them text. One that was there gets another, so a reader can always drop the first.
 */
function keptAsText(text: string): string {
  const readsAsValue = /\d/.test(text) && !/\p{L}/u.test(text.replace(WORDS_IN_VALUES, ""));
  return readsAsValue || FORMULA_OR_ERROR.test(text) || TRUTH.test(text) ? `'${text}` : text;
}

/** A string is text. `{ date }` is a day or a time in the form that spreadsheets read as one. */
type Cell = string | number | null | { date: string };

function written(cell: Cell): string {
  if (typeof cell === "string") return keptAsText(cell);
  if (typeof cell === "number")
    return cell.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 10 });
  return cell?.date ?? "";
}

/** `columns` gives each heading its cell. Excel needs the byte order mark to read UTF-8. */
export async function* csv<Row>(
  rows: AsyncIterable<Row>,
  columns: Record<string, (row: Row) => Cell>,
): AsyncIterable<Uint8Array> {
  // Where the list separator is a semicolon or a tab, one outside quotes would start a new, unguarded cell.
  const options = { record_delimiter: "windows", quoted_match: /[;\t\r\n]/ } as const;
  yield Buffer.from(stringify([Object.keys(columns)], { ...options, bom: true }));
  for await (const row of rows) {
    yield Buffer.from(stringify([Object.values(columns).map((cell) => written(cell(row)))], options));
  }
}
