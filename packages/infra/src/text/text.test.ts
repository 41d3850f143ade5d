import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText } from "./decode.mjs";
import { encodeLike } from "./encode.ts";

const LEGACY = [
  ["windows-1252", "name;sum\r\nCafé Müller;12,50 €\r\n"],
  ["windows-1252", "item,price\nTea,£2.50\n"],
  ["windows-1252", "id,name\n1,José\n2,Zoë\n"],
  ["windows-1252", "It’s “fine” – ok"],
  ["shift_jis", "東京,売上\n大阪,100\n"],
  ["shift_jis", "名前,金額\n山田太郎,1200\n①髙橋,3\n"],
  ["gbk", "姓名,金额\n张三,100\n"],
  ["big5", "姓名,金額\n陳大文,100\n這是測試\n"],
  ["euc-kr", "이름,금액\n김철수,100\n"],
] as const;

describe.each([
  ["short", 1],
  ["long", 500],
])("a %s file", (_, times) => {
  test.each(LEGACY)("reads and saves the same in %s and in Unicode: %j", (legacy, line) => {
    const text = line.repeat(times);
    const files = [
      iconv.encode(text, legacy),
      Buffer.from(text),
      ...["utf-8", "utf-16le", "utf-16be"].map((encoding) => iconv.encode(text, encoding, { addBOM: true })),
    ];
    for (const bytes of files) {
      expect(decodeText(bytes)).toBe(text);
      expect(encodeLike(bytes, text)?.equals(bytes)).toBe(true);
    }
  });
});

test.each([
  ["nothing", ""],
  ["one letter", "é"],
  ["one accent after much ASCII", `${"1,plain\n".repeat(50_000)}café`],
  ["a stray NUL", "a,b\n1,\0x é\n"],
  ["terminal colours", "\x1b[31mé\x1b[0m"],
  ["the start of a picture", "GIF89a é"],
  ["what looks like UTF-7", "a +AGE- b"],
  ["a wrong declaration", '<meta charset="windows-1252">東京'],
])("valid UTF-8 with %s is never misread", (_, text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});
