import { expect, test } from "vitest";
import { splitSection } from "./split.ts";

const split = (text: string, header?: string) =>
  [...splitSection({ location: "page 1", text, header })].map((one) => one.text);

test("every passage of a table starts with its columns, and holds whole rows, each once", () => {
  const rows = Array.from({ length: 300 }, (_, index) => `item ${index} | ${index * 3}`);
  const passages = split(["name | price", ...rows].join("\n"), "name | price").map((text) =>
    text.split("\n"),
  );
  expect(passages.length).toBeGreaterThan(2);
  expect(new Set(passages.map(([first]) => first))).toEqual(new Set(["name | price"]));
  expect(passages.flatMap((lines) => lines.slice(1))).toEqual(rows);
});

test("prose is cut between sentences, and text with no break between characters", () => {
  const sentences = Array.from({ length: 200 }, (_, index) => `第${index}条は重要です。`);
  const passages = split(sentences.join(""));
  expect(passages.filter((text) => !/^第.*。$/.test(text))).toEqual([]);
  expect(sentences.filter((sentence) => !passages.some((text) => text.includes(sentence)))).toEqual([]);
  const unbroken = split("😀".repeat(2000));
  expect(unbroken.length).toBeGreaterThan(6);
  expect(unbroken.filter((text) => !text.isWellFormed() || Buffer.byteLength(text) > 1400)).toEqual([]);
});

test("a passage that starts within one of a section's tables gets that table's header, in line", () => {
  const [intro, header] = ["Rates\n\n", "       Limit"];
  const table = `${header}${"\nOslo   160".repeat(300)}`;
  const text = `${intro}${table}\n\n${"Ask the desk first.\n".repeat(150)}`;
  const tables = [{ start: intro.length, end: intro.length + table.length, header }];
  const passages = [...splitSection({ location: null, text, tables })].map((passage) => passage.text);
  expect(passages[1]?.split("\n", 2)).toEqual([header, "Oslo   160"]);
  for (const passage of passages) expect(passage.includes(header)).toBe(passage.includes("Oslo"));
});
