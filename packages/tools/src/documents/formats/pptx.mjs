import { posix } from "node:path";
import { DOMParser } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";
import { compile } from "html-to-text";
import { parse } from "pptxtojson/dist/index.js";
import { notesOnUnread, tooMany } from "../pages.mjs";
import { quote } from "../rows.mjs";
import { refuseUnpacked } from "../unpacked.mjs";

const htmlToText = compile({
  wordwrap: false,
  selectors: [{ selector: "a", options: { hideLinkHrefIfSameAsText: true } }],
});

/** @type {import("../reader.ts").Reader} */
export async function read(bytes, limits) {
  const refusal = refuseUnpacked(bytes, "pptx", limits);
  if (refusal) return refusal;
  const order = slideOrder(bytes);
  if (order.length > limits.pages) return tooMany("slide", order.length, limits.pages);
  const { slides } = await parse(new Uint8Array(bytes).buffer, { imageMode: "none" });
  const sections = order.map((position, index) => {
    const slide = slides[position];
    const note = plain(slide?.note ?? "");
    const text = [textOf(slide?.elements ?? []), note && `Speaker notes: ${note}`]
      .filter(Boolean)
      .join("\n\n");
    return { location: `slide ${index + 1}`, text };
  });
  const unread = sections.flatMap(({ text }, index) => (text ? [] : [index + 1]));
  return { ok: true, sections, notes: notesOnUnread("slide", unread) };
}

/**
 * The library lists slides by the numbers in their file names. This gives their positions in that list, in
 * the order in which they are shown.
 * @type {(bytes: Buffer) => number[]}
 */
function slideOrder(bytes) {
  const names = {
    deck: "ppt/presentation.xml",
    links: "ppt/_rels/presentation.xml.rels",
    parts: "[Content_Types].xml",
  };
  const files = unzipSync(bytes, { filter: ({ name }) => Object.values(names).includes(name) });
  /** @type {(name: string, tag: string) => import("@xmldom/xmldom").Element[]} */
  const elements = (name, tag) => [
    ...new DOMParser()
      .parseFromString(strFromU8(files[name] ?? new Uint8Array()), "text/xml")
      .getElementsByTagName(tag),
  ];
  /** @type {(path: string | null | undefined) => number} */
  const numberOf = (path) => Number(/\d+$/.exec(posix.basename(path ?? "", ".xml"))?.[0] ?? 0);
  const listed = elements(names.parts, "Override")
    .filter((part) => part.getAttribute("ContentType")?.endsWith(".slide+xml"))
    .map((part) => numberOf(part.getAttribute("PartName")))
    .sort((a, b) => a - b);
  const targets = new Map(
    elements(names.links, "Relationship").map((link) => [
      link.getAttribute("Id"),
      link.getAttribute("Target"),
    ]),
  );
  return elements(names.deck, "p:sldId").map((slide) =>
    listed.indexOf(numberOf(targets.get(slide.getAttribute("r:id")))),
  );
}

/** @type {(elements: import("pptxtojson").Element[]) => string} */
function textOf(elements) {
  return elements
    .toSorted((a, b) => a.order - b.order)
    .map(elementText)
    .filter(Boolean)
    .join("\n\n");
}

/** @type {(element: import("pptxtojson").Element) => string} */
function elementText(element) {
  switch (element.type) {
    case "text":
    case "shape":
      return plain(element.content);
    case "group":
      return textOf(element.elements);
    case "table":
      return element.data.map((row) => row.map((cell) => quote(plain(cell.text))).join(",")).join("\n");
    case "diagram":
      return element.textList.map(plain).join("\n");
    case "chart":
      return element.data.map(seriesText).join("\n");
    case "math":
      return element.latex;
    default:
      return "";
  }
}

/** @type {(series: import("pptxtojson").ChartItem | number[]) => string} */
function seriesText(series) {
  if (Array.isArray(series)) return `Chart values: ${series.join(", ")}`;
  const points = series.values.map(({ x, y }) => `${series.xlabels[x] ?? x} = ${y}`);
  return plain(`Chart series ${series.key}: ${points.join(", ")}`);
}

/** The library gives HTML in which every space is a no-break space. @type {(html: string) => string} */
function plain(html) {
  return htmlToText(html ?? "")
    .replaceAll("\u00A0", " ")
    .replace(/\n\s*\n/g, "\n")
    .trim();
}
