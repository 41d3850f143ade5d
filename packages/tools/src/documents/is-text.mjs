const SAMPLE_CHARS = 4_000;
/** Exports from old systems hold a stray NUL now and then. Even compressed data has more than this share. */
const CONTROL_SHARE = 0.02;

/** @type {(text: string) => boolean} */
export function isText(text) {
  const sample = [...text.slice(0, SAMPLE_CHARS)];
  return sample.filter((character) => character < "\t").length <= Math.max(1, sample.length * CONTROL_SHARE);
}

/** @type {(text: string) => string[]} */
export function notesOnUndecoded(text) {
  if (!text.includes("\uFFFD")) return [];
  return ["Not read: the characters shown as \uFFFD. Save or export the file again as UTF-8."];
}
