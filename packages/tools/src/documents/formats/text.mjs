import { decodeText } from "@retinue/infra/text";
import { isText, notesOnUndecoded } from "../is-text.mjs";

/** @import { Section } from "../extract.ts" */
/** @import { Reader } from "../reader.ts" */

/** @type {(divide: (text: string) => Section[]) => Reader} */
export function textReader(divide) {
  return async (bytes) => {
    const text = decodeText(bytes);
    if (isText(text)) return { ok: true, sections: divide(text), notes: notesOnUndecoded(text) };
    return { ok: false, cause: "it is not text, PDF, DOCX, XLSX or PPTX. Save it as one of those" };
  };
}

export const read = textReader((text) => [{ location: null, text }]);
