import { Readable } from "node:stream";
import { utils } from "@e965/xlsx";
import { PREVIEW_LIMITS } from "@retinue/contracts";
import { expect, test } from "vitest";
import { previewFile } from "./preview.ts";
import { xlsx } from "./samples.ts";

const { signal } = new AbortController();
const preview = (name: string, bytes: Buffer, size = bytes.length) =>
  previewFile({ name, size, content: Readable.from([bytes]) }, signal);
const oneTable = (rows: string[][], cut = false) => ({ tables: [{ name: null, rows }], cut });

const ROWS = [
  ["Vendor", "City", "Amount"],
  ["Müller GmbH", "Köln", "1.200,50"],
  ["José", "Orléans", "£3,00"],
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
  expect(await preview("a.csv", bytes)).toEqual(oneTable(ROWS));
});

test("a title, decimal commas and a quoted line break do not hide the separator", async () => {
  expect(
    await preview("a.csv", Buffer.from('Invoices\r\nVendor;Amount\r\nA;1,50\r\n"B\nC";2,25\r\n')),
  ).toEqual(oneTable([["Invoices"], ["Vendor", "Amount"], ["A", "1,50"], ["B\nC", "2,25"]]));
});

test("only the start of an endless file is read", async () => {
  const content = new Readable({
    read() {
      this.push(`${"東京,".repeat(80)}1\n`);
    },
  });
  const row = new Array(PREVIEW_LIMITS.columns).fill("東京");
  expect(await previewFile({ name: "a.csv", size: 2 ** 40, content }, signal)).toEqual(
    oneTable(new Array(PREVIEW_LIMITS.rows + 1).fill(row), true),
  );
  expect(content.destroyed).toBe(true);
});

test.each([
  ["one line of UTF-8", Buffer.from("東".repeat(PREVIEW_LIMITS.bytes)), /^東+$/],
  ["UTF-16", Buffer.from(`\uFEFF${"東京\n".repeat(PREVIEW_LIMITS.bytes)}`, "utf16le"), /^[東京\n]+$/],
  [
    "Shift JIS",
    Buffer.from(`${"938c8b9e82c582b78142".repeat(2)}0a`.repeat(20_000), "hex"),
    /^[東京です。\n]+$/,
  ],
])("long text in %s is never cut through a character", async (_, bytes, text) => {
  expect(await preview("a.txt", bytes)).toEqual({ text: expect.stringMatching(text), cut: true });
});

test("a workbook shows each sheet's cells, whatever they hold", async () => {
  const rows = [
    ["Vendor, name", "Note"],
    ["1: first", 'one\n2: "two"'],
    ["", "3"],
  ];
  const book = xlsx({ Totals: utils.aoa_to_sheet(rows), Empty: utils.aoa_to_sheet([]) });
  expect(await preview("a.xlsx", book)).toEqual({
    tables: [
      { name: "Totals", rows },
      { name: "Empty", rows: [] },
    ],
    cut: false,
  });
  await expect(preview("a.xlsx", book.subarray(0, 200))).rejects.toThrow("no preview: it is damaged");
  await expect(preview("a.xlsx", book, PREVIEW_LIMITS.workbookBytes + 1)).rejects.toThrow("at most 5 MB");
});
