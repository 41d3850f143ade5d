import { convert } from "html-to-text";
import mammoth from "mammoth";

/** @type {(bytes: Buffer) => Promise<{ text: string, notes: string[] }>} */
export async function toText(bytes) {
  let pictures = 0;
  const convertImage = mammoth.images.imgElement(async () => {
    pictures++;
    return { src: "picture" };
  });
  const { value: html } = await mammoth.convertToHtml({ buffer: bytes }, { convertImage });
  const asWritten = { uppercase: false };
  const text = convert(html, {
    wordwrap: false,
    limits: { maxInputLength: undefined },
    selectors: [
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: asWritten })),
      // Aligned columns keep empty and merged cells in their places.
      {
        selector: "table",
        format: "dataTable",
        options: { uppercaseHeaderCells: false, maxColumnWidth: 80 },
      },
      { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
    ],
  });
  return {
    text,
    notes:
      pictures > 0
        ? [`Not read: the document's ${pictures === 1 ? "picture" : `${pictures} pictures`}.`]
        : [],
  };
}
