import mammoth from "mammoth";
import { refuseUnpacked } from "../unpacked.mjs";
import { sectionsOfHtml } from "./html.mjs";

/** @type {import("../reader.ts").Reader} */
export async function read(bytes, limits) {
  const refusal = refuseUnpacked(bytes, "docx", limits);
  if (refusal) return refusal;
  let pictures = 0;
  const convertImage = mammoth.images.imgElement(async () => {
    pictures++;
    return { src: "picture" };
  });
  const { value: html } = await mammoth.convertToHtml(
    { buffer: bytes },
    { convertImage, styleMap: ["p[style-name='Title'] => h1:fresh"] },
  );
  const unread = `Not read: the document's ${pictures === 1 ? "picture" : `${pictures} pictures`}.`;
  return { ok: true, sections: sectionsOfHtml(html), notes: pictures > 0 ? [unread] : [] };
}
