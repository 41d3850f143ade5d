/** Tells what a person wrote from a decoded picture or archive. */
export function isText(text: string): boolean;

/** Says so if some bytes were not valid in the encoding that the rest is in. */
export function notesOnUndecoded(text: string): string[];
