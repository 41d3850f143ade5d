import { getSchema } from "@tiptap/core";
import { EditorState } from "@tiptap/pm/state";
import { expect, test } from "vitest";
import { changeTo, Line, Lines, MentionNode, removeMention, Text, toDocument, toText } from "./document.ts";

const schema = getSchema([Lines, Line, Text, MentionNode]);
const editing = (text: string) => EditorState.create({ doc: schema.nodeFromJSON(toDocument(text)) }).tr;

const TEXTS = [
  "",
  "\n",
  "\n\n\n",
  "aa",
  "aaa",
  "aa\naa",
  "aa\naa\naa",
  "aa\r\naa",
  "# Title\n\n- **bold**  \n\t`code`\n",
  "<b>a</b> &amp; <script>\u00a0</script>",
  "windows\r\n\r\nmac\runix\n\r",
  "請求書を確認 👩‍👩‍👧 שלום",
  "@[A (b)](agent:1)@[](skill:2)\n@[C](knowledge:3) me@example.com @[no](other:4)",
  "@[Renamed](agent:1) aa",
];

test.for(TEXTS)("%j is kept to the letter, whatever text it replaces", (text) => {
  expect(toText(editing(text).doc.content)).toBe(text);
  for (const before of TEXTS) expect(toText(changeTo(editing(before), text).doc.content)).toBe(text);
});

test("a change from elsewhere leaves a position outside it on the same letter", () => {
  const tr = changeTo(editing("one\ntwo\nthree"), "one\n2\nand\nthree");
  const caret = tr.mapping.map(tr.before.content.size - 4);
  expect(tr.doc.textBetween(caret, tr.doc.content.size)).toBe("ree");
});

test("removing a mention takes each of its chips and no other", () => {
  const tr = editing("@[A](agent:1), @[B](skill:1)\n@[Old](agent:1).");
  removeMention(tr, { kind: "agent", id: "1", name: "A" });
  expect(toText(tr.doc.content)).toBe(", @[B](skill:1)\n.");
});
