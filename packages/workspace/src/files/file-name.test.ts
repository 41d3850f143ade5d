import { expect, test } from "vitest";
import { safeFileName } from "./file-name.ts";

test.for(["東京.csv", "Q1 report (final).v2.xlsx", ".env", "-rf", '100% "sure" $(x).txt', "👩‍💻.png"])(
  "%s is kept as typed",
  (name) => expect(safeFileName(name)).toBe(name),
);

test.for([
  ["../../reports/a.csv", "a.csv"],
  ["C:\\Users\\me\\a.csv", "a.csv"],
  ["a\u0000b\n.csv", "a_b_.csv"],
  ["a/..", "file"],
  [".", "file"],
  ["", "file"],
] as const)("%j becomes the single name %j", ([typed, name]) => expect(safeFileName(typed)).toBe(name));

test("a long name is cut to 255 bytes between characters, and keeps its extension", () => {
  expect(safeFileName(`${"😀".repeat(100)}.csv`)).toBe(`${"😀".repeat(62)}.csv`);
  expect(safeFileName(`a.${"b".repeat(300)}`)).toHaveLength(255);
});
