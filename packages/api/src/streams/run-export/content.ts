import { type Citation, spellOutCitations } from "@retinue/contracts";
import type { BlockContent, Definition, Nodes, Paragraph, PhrasingContent, RootContent } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";

// An export is built as a tree and then written, so fences are sized and text is escaped by the writer.
const markdown = remark().use(remarkGfm, { tablePipeAlign: false }).data("settings", { bullet: "-" });

/** Parsing takes time that grows with the square of these. Past them, a text goes into a fence as it is. */
const PARSED_AT_MOST = { chars: 30_000, lines: 500, wordChars: 1000, marks: 1500, paragraphMarks: 250 };
const DEEPLY_NESTED = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){12}/m;

export const write = (blocks: BlockContent[]) =>
  `${markdown.stringify({ type: "root", children: blocks })}\n`;

/** Names and other words that stand within one of our own lines. */
export const words = (text: string): PhrasingContent => ({ type: "text", value: text.replace(/\s+/g, " ") });
export const strong = (text: string): PhrasingContent => ({ type: "strong", children: [words(text)] });
export const line = (...children: PhrasingContent[]): Paragraph => ({ type: "paragraph", children });
export const fence = (value: string, lang?: string): BlockContent => ({ type: "code", lang, value });

export function list(items: BlockContent[][], ordered = false): BlockContent {
  const spread = items.some((item) => item.length > 1);
  return {
    type: "list",
    ordered,
    spread,
    children: items.map((children) => ({ type: "listItem", spread, children })),
  };
}

/** Text that was never Markdown, such as a person's message. */
export function quoteText(text: string): BlockContent {
  if (isTooHard(text)) return fence(text);
  const paragraphs = text
    .trim()
    .replace(/\r\n?/g, "\n")
    .split(/\n\s*\n/)
    .map((paragraph) =>
      paragraph
        .split("\n")
        .flatMap((value): PhrasingContent[] => [{ type: "break" }, { type: "text", value }]),
    );
  return { type: "blockquote", children: paragraphs.map((parts) => line(...parts.slice(1))) };
}

const marksIn = (text: string) => text.match(/[*_~[\]<`]/g)?.length ?? 0;

function isTooHard(text: string): boolean {
  const most = PARSED_AT_MOST;
  return (
    text.length > most.chars ||
    text.split(/\r\n?|\n/).length > most.lines ||
    text.split(/\s/).some((word) => word.length > most.wordChars) ||
    marksIn(text) > most.marks ||
    text.split("\n\n").some((paragraph) => marksIn(paragraph) > most.paragraphMarks) ||
    DEEPLY_NESTED.test(text)
  );
}

const definitionsIn = (node: Nodes): Definition[] =>
  node.type === "definition" ? [node] : "children" in node ? node.children.flatMap(definitionsIn) : [];

const linked = (url: string, children: PhrasingContent[]): PhrasingContent[] =>
  /^(https?:\/\/|mailto:)/i.test(url) ? [{ type: "link", url, children }] : children;

type Context = { citations: readonly Citation[]; definitions: Definition[] };

/** Takes out whatever acts beyond its quote: headings, HTML, remote images, and labels that a whole file shares. */
function confine(node: RootContent, holdsBlocks: boolean, context: Context): RootContent[] {
  const urlOf = (id: string) => context.definitions.find(({ identifier }) => identifier === id)?.url ?? "";
  if ("children" in node) confineChildren(node, context);
  switch (node.type) {
    case "text":
      return [{ type: "text", value: spellOutCitations(node.value, context.citations) }];
    case "heading":
      return node.children.length > 0 ? [line({ type: "strong", children: node.children })] : [];
    case "html":
      return [holdsBlocks ? fence(node.value, "html") : words(node.value)];
    case "link":
      return linked(node.url, node.children);
    case "linkReference":
      return linked(urlOf(node.identifier), node.children);
    case "image":
    case "imageReference":
      return linked(node.type === "image" ? node.url : urlOf(node.identifier), [
        words(`Image: ${node.alt ?? ""}`),
      ]);
    case "definition":
      return [];
    case "footnoteReference":
      return [words(` (note ${node.identifier})`)];
    case "footnoteDefinition":
      return [line(words(`Note ${node.identifier}:`)), ...node.children];
    case "inlineCode":
      // Across lines, its second line could start a block.
      return [{ type: "inlineCode", value: node.value.replace(/[\r\n]+/g, " ") }];
    default:
      return [node];
  }
}

function confineChildren(parent: { type: string; children: RootContent[] }, context: Context): void {
  const holdsBlocks = ["blockquote", "listItem", "footnoteDefinition"].includes(parent.type);
  parent.children = parent.children.flatMap((child) => confine(child, holdsBlocks, context));
}

const BLOCKS = ["paragraph", "blockquote", "list", "code", "table", "thematicBreak"];
const isBlock = (node: RootContent): node is BlockContent => BLOCKS.includes(node.type);

/** A model's Markdown, as a quote that keeps its lists, tables and code, with citations spelled out. */
export function quoteMarkdown(text: string, citations: readonly Citation[]): BlockContent {
  if (isTooHard(text)) return fence(spellOutCitations(text, citations), "markdown");
  const root = markdown.parse(text);
  const context = { citations, definitions: definitionsIn(root) };
  return {
    type: "blockquote",
    children: root.children.flatMap((node) => confine(node, true, context)).filter(isBlock),
  };
}
