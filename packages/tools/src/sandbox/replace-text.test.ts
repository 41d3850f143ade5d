import { expect, test } from "vitest";
import { PNG } from "../documents/samples.ts";
import { replaceText } from "./replace-text.ts";

const edit = (file: string | Buffer, oldText: string, newText: string, all = false) =>
  replaceText(Buffer.from(file), { oldText, newText, all });

const WESTERN = Buffer.from("name;sum\r\nCafé Müller;12\r\n", "latin1");

test.each([
  ["UTF-8", (text: string) => Buffer.from(text)],
  ["UTF-8 with a BOM", (text: string) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["Windows-1252", (text: string) => Buffer.from(text, "latin1")],
])("a file in %s keeps its encoding and line endings", (_, save) => {
  expect(edit(save("name;sum\r\nCafé Müller;12\r\n"), "sum\nCafé", "sum\nZoë;1\nCafé")).toMatchObject({
    bytes: save("name;sum\r\nZoë;1\r\nCafé Müller;12\r\n"),
  });
});

test("lines that are not edited keep their own endings", () => {
  expect(edit("a\nb\r\nc\r\nd", "b\nc", "x\ny")).toMatchObject({
    bytes: Buffer.from("a\nx\r\ny\r\nd"),
    line: 2,
  });
});

test("the new text is taken literally, everywhere on request, and makes ASCII into UTF-8", () => {
  expect(edit("a.b a.b aXb", "a.b", "$&é", true)).toMatchObject({
    bytes: Buffer.from("$&é $&é aXb"),
    count: 2,
  });
});

test.each([
  ["text that is there twice", edit("a\nb\na", "a", "x"), "lines 1 and 3"],
  ["text that overlaps itself", edit("aaa", "aa", "x"), "more than once"],
  ["text that is missing", edit("a", "b", "x"), "not in it"],
  ["the wrong indentation", edit("if a:\n\tb", "if a:\n  b", "x"), "differs only in spaces"],
  ["a character that the encoding lacks", edit(WESTERN, "Café", "東京"), "Windows-1252"],
  ["a picture", edit(PNG, "PNG", "x"), "not plain text"],
  ["a result that is far too large", edit("a".repeat(9_000), "a", "b".repeat(9_000), true), "over 5 MB"],
])("an edit with %s is refused", (_, result, cause) => {
  expect(result).toEqual({ ok: false, message: expect.stringContaining(cause) });
});
