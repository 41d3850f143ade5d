/** The encoding in which `decodeText` reads the bytes, by a name that iconv-lite knows. */
export function encodingOf(bytes: Uint8Array): string;

/** People's bytes as text, without a byte order mark. It takes about 30 ms for a megabyte. */
export function decodeText(bytes: Uint8Array): string;
