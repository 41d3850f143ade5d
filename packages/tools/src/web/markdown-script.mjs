import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
// @ts-expect-error It ships no types.
import { strikethrough, tables } from "@joplin/turndown-plugin-gfm";
import { isProbablyReaderable, Readability } from "@mozilla/readability";
import { decodeText } from "@retinue/infra/text";
import sniffEncoding from "html-encoding-sniffer";
import { parseHTML } from "linkedom";
import { parse, serialize } from "parse5";
import Turndown from "turndown";

const [address = "", charset, limit] = process.argv.slice(2);
// Standard output carries the result, so the libraries' remarks must stay off it.
console.log = console.info = console.warn = () => {};

const bytes = await buffer(process.stdin);
const declared = sniffEncoding(bytes, {
  transportLayerEncodingLabel: charset || undefined,
  defaultEncoding: "",
});
const html = declared ? legacyHookDecode(bytes, declared) : decodeText(bytes);
// parse5 mends a page as browsers do; linkedom alone loses the text of one that leaves out its <body>.
const { document } = parseHTML(serialize(parse(html)));

const base =
  URL.parse(document.querySelector("base[href]")?.getAttribute("href") ?? "", address)?.href ?? address;
const title = document.title;
const UNREAD = "script, style, noscript, template, svg, iframe, nav, [hidden]";
for (const element of document.querySelectorAll(UNREAD)) element.remove();
for (const image of document.querySelectorAll("img")) image.replaceWith(image.getAttribute("alt") ?? "");
for (const link of document.querySelectorAll("a[href]")) {
  const target = URL.parse(link.getAttribute("href") ?? "", base);
  if (target && /^(https?|mailto):$/.test(target.protocol)) link.setAttribute("href", target.href);
  else link.removeAttribute("href");
}

// An article is cut out of its surroundings. A list, a table or a front page would lose its content that way.
const whole = document.body.innerHTML;
const wholeChars = document.body.textContent.replace(/\s+/g, "").length;
const article = isProbablyReaderable(document) ? new Readability(document).parse() : null;
const isMostOfPage = (article?.textContent ?? "").replace(/\s+/g, "").length > wholeChars * 0.6;

const converter = new Turndown({ headingStyle: "atx", codeBlockStyle: "fenced", bulletListMarker: "-" });
const markdown = converter.use([tables, strikethrough]).turndown((isMostOfPage && article?.content) || whole);
process.stdout.write(
  JSON.stringify({ title: title.slice(0, 1000), markdown: markdown.slice(0, Number(limit)) }),
  () => process.exit(),
);
