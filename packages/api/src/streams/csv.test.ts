import { buffer } from "node:stream/consumers";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csv } from "./csv.ts";

async function written(value: string | number): Promise<string> {
  async function* rows() {
    yield value;
  }
  return (await buffer(csv(rows(), { Value: (cell) => cell, Next: () => "next" }))).toString();
}

const cellOf = async (value: string | number) =>
  Papa.parse<string[]>(await written(value), { delimiter: "," }).data[1];

test("the file has a byte order mark and Windows line ends, and quotes every kind of separator", async () => {
  expect(await written("Größe;=1+1")).toBe('\uFEFFValue,Next\r\n"Größe;=1+1",next\r\n');
});

test.each([
  "=1+1",
  "+1",
  "-A1",
  "@SUM(A1)",
  " =A1",
  "\tx",
  "＝A1",
  "#N/A",
  "'quoted",
  "007",
  "1-2",
  "1/2",
  "1e5",
  "50%",
  "$5",
  "(5)",
  "12:30 PM",
  "March 5",
  "SEPT2",
  "true",
])("%j stays text in a spreadsheet", async (text) => {
  expect(await cellOf(text)).toEqual([`'${text}`, "next"]);
});

test.each(["gpt-4.1", "3D Team", "March", "owner@example.com", 'A, "B"\nC', "請求書 2", ""])(
  "%j is left as it is",
  async (text) => {
    expect(await cellOf(text)).toEqual([text, "next"]);
  },
);

test("numbers are written out in full", async () => {
  expect([await cellOf(1234567), await cellOf(1.5e-7)].map((row) => row?.[0])).toEqual([
    "1234567",
    "0.00000015",
  ]);
});
