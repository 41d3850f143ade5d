// Plain JavaScript, since it decides whether a compiler has to be loaded at all.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const MANIFEST = join(import.meta.dirname, "../../../../dist/bundle/manifest.json");

export const changedAtMs = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs;

export function currentBundle(manifest = MANIFEST) {
  if (!existsSync(manifest)) return null;
  const { madeFor, sources, entries } = JSON.parse(readFileSync(manifest, "utf8"));
  // A bundle holds full paths, so it does not fit a checkout that was moved or copied.
  if (madeFor !== manifest) return null;
  return Object.entries(sources).every(([path, ms]) => changedAtMs(path) === ms) ? entries : null;
}
