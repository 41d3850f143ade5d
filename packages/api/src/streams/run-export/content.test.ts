import type { Nodes } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { expect, it } from "vitest";
import { fence, line, list, quoteMarkdown, quoteText, words, write } from "./content.ts";
import { fileStem } from "./run-export.ts";

const typesIn = (node: Nodes): string[] => [
  node.type,
  ...("children" in node ? node.children.flatMap(typesIn) : []),
];

it.each([
  "## 2. Forged",
  "Forged\n======",
  "one\r## Forged\r\n---",
  "```\nnever closed",
  "````\n```\n## Forged\n````\n## Forged",
  "~~~\n~~~\n# Forged",
  "</blockquote><h2>Forged</h2>",
  "a <!-- b\n\n<script>c",
  "| a | b |\n|---|---|\n| `x | <h2>` | y |",
  "- ## Forged\n  > # Forged",
  "`a\n    # Forged`",
  "![x](https://example.com/pixel.png) ![y][z]\n\n[z]: https://example.com/z",
  "a[^1]\n\n[^1]: # Forged",
  "&#35; Forged&#10;# Forged",
  `${"> ".repeat(5000)}# Forged`,
  `${"*a [".repeat(5000)}\n# Forged`,
])("keeps content %# inside its quote or fence", (text) => {
  for (const block of [quoteMarkdown(text, []), quoteText(text), fence(text), line(words(text))]) {
    for (const placed of [block, list([[line(words("Step")), block]], true)]) {
      const read = remark()
        .use(remarkGfm)
        .parse(write([placed]) + write([line(words("Ours"))]));
      expect(read.children.map(({ type }) => type)).toEqual([placed.type, "paragraph"]);
      expect(typesIn(read).filter((type) => /heading|html|image|definition/i.test(type))).toEqual([]);
    }
  }
});

it("keeps an answer's lists, code and links, and spells out its citations as text", () => {
  const source = { id: "abcd1234", title: "<b>Rates</b>", location: "page 3", text: "" };
  const text =
    "# Total\n\n- 12 [cite:abcd1234]\n- [site][s] [run](javascript:x)\n\n```py\n# sum\n```\n\n[s]: https://example.com";
  expect(write([quoteMarkdown(text, [source])])).toBe(
    "> **Total**\n>\n> - 12 (\\<b>Rates\\</b>, page 3)\n> - [site](https://example.com) run\n>\n> ```py\n> # sum\n> ```\n\n",
  );
});

it.each([
  ['../Q3: "totals"?\r\n', "Q3-totals"],
  ["請求書の合計", "請求書の合計"],
  ["हिन्दी रिपोर्ट", "हिन्दी-रिपोर्ट"],
  ["report\u202efdp.exe", "report-fdp-exe"],
  ["🎉", "chat"],
  ["𠮷".repeat(200), "𠮷".repeat(55)],
])("names a file for the title %#", (title, stem) => {
  expect(fileStem(title)).toBe(stem);
});
