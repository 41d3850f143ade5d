import type { Extracted } from "./extract.ts";
import type { DOCUMENT_LIMITS } from "./limits.ts";

export type Limits = typeof DOCUMENT_LIMITS;

/** What each module in formats/ exports as `read`. It throws on a damaged file. */
export type Reader = (bytes: Buffer, limits: Limits) => Promise<Extracted>;
