import { Lexer } from "marked";
import { sectionsOf } from "../headings.mjs";
import { textReader } from "./text.mjs";

const FRONT_MATTER = /^---\n.*?\n---\n/s;

export const read = textReader((saved) => {
  const text = saved.replace(/\r\n?/g, "\n");
  // Its last line would otherwise pass for an underlined heading.
  const [front = ""] = FRONT_MATTER.exec(text) ?? [];
  const blocks = new Lexer().blockTokens(text.slice(front.length)).map((token) => ({
    text: token.raw,
    heading: token.type === "heading" ? String(token.text) : null,
  }));
  return sectionsOf([{ text: front, heading: null }, ...blocks]);
});
