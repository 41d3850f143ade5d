import { fileURLToPath } from "node:url";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import { notesOnUnread, tooMany } from "../pages.mjs";

/** A page with a picture and less text than this is taken for a scan with a stamp or a page number. */
const STAMP_CHARS = 100;
const PICTURES = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];

/** @type {import("../reader.ts").Reader} */
export async function read(bytes, limits) {
  const document = await getDocument({
    data: new Uint8Array(bytes),
    isEvalSupported: false,
    // Without these tables, text in many Chinese, Japanese and Korean fonts is lost.
    cMapUrl: fileURLToPath(new URL("cmaps/", import.meta.resolve("pdfjs-dist/package.json"))),
  }).promise;
  if (document.numPages > limits.pages) return tooMany("page", document.numPages, limits.pages);
  const sections = [];
  let chars = 0;
  const unread = [];
  for (let number = 1; number <= document.numPages && chars <= limits.chars; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    const printed = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
    const fields = (await page.getAnnotations())
      .filter((field) => field.fieldName && field.fieldValue)
      .map((field) => `${field.fieldName}: ${field.fieldValue}`);
    const words = [printed, ...fields].join("\n").trim();
    const scanned =
      words === "" ||
      (words.length < STAMP_CHARS &&
        (await page.getOperatorList()).fnArray.some((op) => PICTURES.includes(op)));
    if (scanned) unread.push(number);
    sections.push({ location: `page ${number}`, text: words });
    chars += words.length;
    page.cleanup();
  }
  return { ok: true, sections, notes: notesOnUnread("page", unread) };
}
