import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Citation, RetinueError } from "@retinue/contracts";
import { MB, runScript } from "@retinue/sandbox";
import pLimit from "p-limit";
import { z } from "zod";
import { extractText } from "../documents/extract.ts";
import { citable } from "../sources.ts";
import { exchange, type Reply } from "./exchange.ts";
import { extensionOf } from "./saving.ts";
import { textOf } from "./text.ts";

const BOUNDS = { seconds: 45, megabytes: 25 };
const PARSE_SECONDS = 30;
const TEXT_CHARS = 2_000_000;
/** Under what a citation holds, so that the passage which opens is all that the model saw. */
const PASSAGE_CHARS = 1_900;
const DOCUMENTS = ["pdf", "docx", "xlsx", "pptx"];

const parsers = pLimit(2);

const Converted = z.object({ title: z.string(), markdown: z.string() });

type Content = { title?: string; sections: { location: string | null; text: string }[]; notes: string[] };

export type WebPage = { title: string; url: string; passages: Citation[]; notes: string[] };

const unread = ({ url }: Reply, cause: string) =>
  new RetinueError("unavailable", `${url.href} was not read: ${cause}.`);

function plainContent(text: string): Content {
  const notes =
    text.length > TEXT_CHARS
      ? [`Only the first ${TEXT_CHARS.toLocaleString("en")} characters were read.`]
      : [];
  return { sections: [{ location: null, text: text.slice(0, TEXT_CHARS) }], notes };
}

/** Parses in a process of its own, so that no page can stall the worker or take its memory. */
async function fromHtml(reply: Reply, signal: AbortSignal): Promise<Content> {
  const path = join(dirname(fileURLToPath(import.meta.url)), "markdown-script.mjs");
  const args = [reply.url.href, reply.charset ?? "", `${TEXT_CHARS + 1}`];
  const result = await parsers(() =>
    runScript(
      { path, args, input: reply.bytes, memoryBytes: 768 * MB },
      // JSON spends up to six bytes on a character.
      { signals: [signal], timeoutMs: PARSE_SECONDS * 1000, outputBytes: TEXT_CHARS * 6 + MB },
    ),
  );
  signal.throwIfAborted();
  if (result.exitCode !== 0)
    throw unread(reply, "it is too large or too deeply nested to be turned into text");
  const { title, markdown } = Converted.parse(JSON.parse(result.stdout));
  if (markdown.trim()) return { title: title.replace(/\s+/g, " ").trim(), ...plainContent(markdown) };
  throw unread(reply, "it has no text. It may need JavaScript, which is not run");
}

async function contentOf(reply: Reply, signal: AbortSignal): Promise<Content> {
  const { mediaType, bytes } = reply;
  const extension = await extensionOf(bytes, mediaType);
  if (DOCUMENTS.includes(extension)) {
    const extracted = await extractText({ name: `page.${extension}`, bytes }, { signal });
    if (extracted.ok) return extracted;
    throw unread(reply, extracted.cause.replace(/\.$/, ""));
  }
  if (/^(text\/html|application\/xhtml\+xml)$/.test(mediaType)) return fromHtml(reply, signal);
  const text = await textOf(reply);
  if (text === null)
    throw unread(reply, `it is ${mediaType || "binary"}, and not a page, a document or text`);
  return plainContent(text);
}

/** Each ends with a paragraph, a line or a word where it can, and never inside a character. */
function* passagesOf(text: string): Iterable<string> {
  for (let start = 0; start < text.length; ) {
    let passage = text.slice(start, start + PASSAGE_CHARS);
    if (start + passage.length < text.length) {
      const end = ["\n\n", "\n", " "]
        .map((gap) => passage.lastIndexOf(gap))
        .find((at) => at > PASSAGE_CHARS / 2);
      passage = end ? passage.slice(0, end) : passage.replace(/[\uD800-\uDBFF]$/, "");
    }
    start += passage.length;
    if (passage.trim()) yield passage.replace(/^\n+/, "").trimEnd();
  }
}

/** It throws a RetinueError that names the cause. */
export async function fetchPage(
  address: URL,
  allowPrivateAddress: boolean,
  signal: AbortSignal,
): Promise<WebPage> {
  const accept = "text/html, application/xhtml+xml, */*;q=0.8";
  const reply = await exchange({ url: address, accept }, { ...BOUNDS, allowPrivateAddress, signal });
  if (!reply.ok) throw unread(reply, `the server answered ${reply.status}`);
  const { title: named, sections, notes } = await contentOf(reply, signal);
  const url = reply.url.href;
  const title = named || reply.url.host + reply.url.pathname;
  const passages = sections.flatMap(({ location, text }) =>
    [...passagesOf(text)].map((passage) =>
      citable({ title, url, text: passage, ...(location && { location }) }),
    ),
  );
  if (passages[0]) return { title: passages[0].title, url, passages, notes };
  throw unread(reply, ["it has no text", ...notes].join(". ").replace(/\.$/, ""));
}
