import { type Mention, mentionText, splitMentions } from "@retinue/contracts";
import { type JSONContent, Node as NodeExtension } from "@tiptap/core";
import { type Fragment, type Node, type Schema, Slice } from "@tiptap/pm/model";
import type { Transaction } from "@tiptap/pm/state";
import { z } from "zod";

export const Lines = NodeExtension.create({ name: "doc", topNode: true, content: "line+" });

/** It keeps its own line ending, so that text which came through the API with CRLF is not rewritten. */
export const Line = NodeExtension.create({
  name: "line",
  content: "inline*",
  addAttributes: () => ({ ending: { default: "\n", rendered: false } }),
  parseHTML: () => [{ tag: "p" }, { tag: "div" }],
  renderHTML: () => ["p", { dir: "auto" }, 0],
  addKeyboardShortcuts: () => ({ "Shift-Enter": ({ editor }) => editor.commands.splitBlock() }),
});

export const Text = NodeExtension.create({ name: "text", group: "inline" });

export const MentionNode = NodeExtension.create({
  name: "mention",
  group: "inline",
  inline: true,
  atom: true,
  selectable: false,
  addAttributes: () => ({ kind: {}, id: {}, name: {} }),
  renderHTML: ({ node }) => ["span", `@${mentionOf(node).name}`],
});

const MentionAttributes = z.object({
  kind: z.enum(["agent", "skill", "knowledge"]),
  id: z.string(),
  name: z.string(),
});

export function mentionOf(node: Node): Mention {
  return MentionAttributes.parse(node.attrs);
}

export function toDocument(text: string): JSONContent {
  const endings = text.match(/\r\n?|\n/g) ?? [];
  const content = text.split(/\r\n?|\n/).map((line, index) => ({
    type: "line",
    attrs: { ending: endings[index] ?? "\n" },
    content: splitMentions(line).map((piece) =>
      typeof piece === "string" ? { type: "text", text: piece } : { type: "mention", attrs: piece },
    ),
  }));
  return { type: "doc", content };
}

function inlineText(node: Node): string {
  if (node.isText) return node.textContent;
  const { kind, id, name } = mentionOf(node);
  return mentionText(kind, id, name);
}

/** Of a document, or of the part of one that is copied. */
export function toText({ content }: Fragment): string {
  const pieces = content.map((node, index) => {
    if (node.isInline) return inlineText(node);
    return toText(node.content) + (index < content.length - 1 ? node.attrs.ending : "");
  });
  return pieces.join("");
}

/** Text to insert. A clipboard's line endings are its system's, not the author's. */
export function toSlice(schema: Schema, text: string): Slice {
  return new Slice(schema.nodeFromJSON(toDocument(text.replace(/\r\n?/g, "\n"))).content, 1, 1);
}

/** Replaces only the stretch that differs, so that the caret and the undo history outside it hold. */
export function changeTo(tr: Transaction, text: string): Transaction {
  const next = tr.doc.type.schema.nodeFromJSON(toDocument(text));
  const start = tr.doc.content.findDiffStart(next.content);
  const end = tr.doc.content.findDiffEnd(next.content);
  if (start === null || end === null) return tr;
  // In repeated text, the common start and the common end overlap.
  const overlap = Math.max(0, start - Math.min(end.a, end.b));
  return tr.replace(start, end.a + overlap, next.slice(start, end.b + overlap));
}

export function removeMention(tr: Transaction, { kind, id }: Mention): Transaction {
  tr.doc.descendants((node, position) => {
    if (node.attrs.kind !== kind || node.attrs.id !== id) return;
    tr.delete(tr.mapping.map(position), tr.mapping.map(position + node.nodeSize));
  });
  return tr;
}
