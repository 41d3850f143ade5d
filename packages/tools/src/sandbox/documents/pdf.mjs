import { fileURLToPath } from "node:url";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";

/** A page with a picture and less text than this is taken for a scan with a stamp or a page number. */
const STAMP_CHARS = 100;
const LISTED_PAGES = 30;
const PICTURES = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];

/** @type {(bytes: Buffer, maxChars: number) => Promise<{ text: string, notes: string[] }>} */
export async function toText(bytes, maxChars) {
  const document = await getDocument({
    data: new Uint8Array(bytes),
    isEvalSupported: false,
    // Without these tables, text in many Chinese, Japanese and Korean fonts is lost.
    cMapUrl: fileURLToPath(new URL("cmaps/", import.meta.resolve("pdfjs-dist/package.json"))),
  }).promise;
  let text = "";
  const unread = [];
  for (let number = 1; number <= document.numPages && text.length <= maxChars; number++) {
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
    text += `--- Page ${number} of ${document.numPages} ---\n${words}\n`;
    page.cleanup();
  }
  if (unread.length === 0) return { text, notes: [] };
  const more = unread.length > LISTED_PAGES ? ` and ${unread.length - LISTED_PAGES} more` : "";
  const pages = `${unread.length === 1 ? "page" : "pages"} ${unread.slice(0, LISTED_PAGES).join(", ")}${more}`;
  return {
    text,
    notes: [`Not read: ${pages}, with little or no text (scanned, a picture or blank). Tell the person.`],
  };
}
