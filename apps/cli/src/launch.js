// `node launch.js <entry> [arguments]` runs a TypeScript program of this checkout, in this process: from the
// bundle if that is current, which loads in half the time, and otherwise from source.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { currentBundle } from "./bundle/manifest.js";

// The program finds its own arguments where it would without this file.
process.argv.splice(1, 1);
const entry = resolve(process.argv[1]);
const bundled = currentBundle()?.[entry];
if (!bundled) await import("tsx");
await import(pathToFileURL(bundled ?? entry).href);
