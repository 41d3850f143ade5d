import { expect, test } from "vitest";
import { PREVIEW, readPreview } from "./read-preview.ts";

const preview = (bytes: Buffer, asTable = true) =>
  readPreview(new Blob([new Uint8Array(bytes)]).stream(), asTable);

const ROWS = [
  ["Vendor", "City", "Amount"],
  ["Müller GmbH", "Köln", "1.200,50"],
  ["Café Noël", "Orléans", "3,00"],
];
const joined = (separator: string) => ROWS.map((row) => `${row.join(separator)}\r\n`).join("");
const quoted = ROWS.map((row) => `${row.map((cell) => `"${cell}"`).join()}\n`).join("");

test.each([
  ["UTF-8 with commas", Buffer.from(quoted)],
  ["UTF-8 with a byte order mark", Buffer.from(`\uFEFF${quoted}`)],
  ["Windows-1252 with semicolons", Buffer.from(joined(";"), "latin1")],
  ["UTF-16 with tabs", Buffer.from(`\uFEFF${joined("\t")}`, "utf16le")],
  ["a first line that names the separator", Buffer.from(`sep=;\r\n${joined(";")}`)],
  ["empty rows at the end", Buffer.from(`${joined(";")};;\r\n;;\r\n`)],
])("a table saved as %s shows the same cells", async (_, bytes) => {
  expect(await preview(bytes)).toEqual({ rows: ROWS, cut: false });
});

test("a title above the header does not hide the separator", async () => {
  expect(await preview(Buffer.from(`Invoices\r\n${joined(";")}`))).toMatchObject({
    rows: [["Invoices"], ...ROWS],
  });
});

test("decimal commas in a table of two columns stay in their cells", async () => {
  expect(await preview(Buffer.from("Vendor;Amount\r\nA;1,50\r\nB;2,25\r\n"))).toMatchObject({
    rows: [
      ["Vendor", "Amount"],
      ["A", "1,50"],
      ["B", "2,25"],
    ],
  });
});

test("a quoted cell keeps its line break", async () => {
  expect(await preview(Buffer.from('a,b\r\n"one\ntwo",3\r\n'))).toMatchObject({
    rows: [
      ["a", "b"],
      ["one\ntwo", "3"],
    ],
  });
});

test("only the start of an endless file is read", async () => {
  let cancelled = false;
  const endless = new ReadableStream<Uint8Array>({
    pull: (controller) => controller.enqueue(Buffer.from(`${"東京,".repeat(80)}1\n`)),
    cancel() {
      cancelled = true;
    },
  });
  const row = new Array(PREVIEW.columns).fill("東京");
  expect(await readPreview(endless, true)).toEqual({
    rows: new Array(PREVIEW.rows + 1).fill(row),
    cut: true,
  });
  expect(cancelled).toBe(true);
});

test("text is never cut through a character", async () => {
  expect(await preview(Buffer.from("東".repeat(PREVIEW.bytes)), false)).toEqual({
    text: "東".repeat(Math.floor(PREVIEW.bytes / 3)),
    cut: true,
  });
});
