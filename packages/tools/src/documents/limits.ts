import { LIMITS } from "@retinue/contracts";
import { MB } from "@retinue/sandbox";

export const DOCUMENT_LIMITS = {
  bytes: LIMITS.uploadBytes,
  /** Of a PDF, or slides of a presentation. */
  pages: 5_000,
  unpackedBytes: 500 * MB,
  /** The XML within that, which takes many times its size in memory. */
  markupBytes: { docx: 50 * MB, pptx: 100 * MB, xlsx: 150 * MB },
  /** Text past this is left out, with a note. */
  chars: 25_000_000,
  seconds: 120,
  memoryBytes: 1536 * MB,
};
