import { expect, test } from "vitest";
import { formatSpan } from "./format.ts";

test.each([
  [null, "–"],
  [148.6, "149 ms"],
  [999.7, "1s"],
  [1490, "1.4s"],
  [59_999, "59.9s"],
  [61_000, "1m 1s"],
])("a span of %s ms reads %s, in the unit that fits once it is rounded", (ms, words) => {
  expect(formatSpan(ms)).toBe(words);
});
