import { expect, test } from "vitest";
import { formatNumber, parseNumber } from "./number-text.ts";

test.each([
  ["500000", 500_000],
  ["500,000", 500_000],
  [" 500 000 ", 500_000],
  ["$2.50", 2.5],
  ["0,7", 0.7],
  ["0,125", 0.125],
  ["1,250.5", 1250.5],
  [".5", 0.5],
  ["", null],
  ["ten", Number.NaN],
  ["0x10", Number.NaN],
  ["1,2,3", Number.NaN],
])("%j typed into a number field means %s", (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test.each([0, 0.0000025, 1.25, 128_000])("%s reads back as it is shown", (value) => {
  expect(parseNumber(formatNumber(value))).toBe(value);
});
