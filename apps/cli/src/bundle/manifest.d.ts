export const MANIFEST: string;
export function changedAtMs(path: string): number | undefined;
/** Each entry's bundled file, or null if any source has changed since. */
export function currentBundle(manifest?: string): Record<string, string> | null;
