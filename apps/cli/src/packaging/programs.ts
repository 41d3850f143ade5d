import { readFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { type BuildOptions, build, type Plugin, stop } from "esbuild";
import { ENTRIES } from "../bundle/entries.ts";
import { CHECKOUT } from "../checkout.ts";
import { INSTALLED } from "./libraries.ts";

/** The package has the checkout's shape, so code finds the files beside its source, wherever its chunk is. */
const asInPlace: Plugin = {
  name: "as-in-place",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const urlOf = (place: string) => `new URL(${JSON.stringify(`../${place}`)}, import.meta.url)`;
      const place = relative(CHECKOUT, path);
      const values: Record<string, string> = {
        url: `${urlOf(place)}.href`,
        filename: `__pathOf(${urlOf(place)})`,
        dirname: `__pathOf(${urlOf(dirname(place))})`,
      };
      const contents = (await readFile(path, "utf8")).replace(
        /\bimport\.meta\.(url|filename|dirname)\b/g,
        (whole, name: string) => values[name] ?? whole,
      );
      return { contents, loader: "ts" };
    });
  },
};

/** CommonJS libraries expect the first. */
const PRELUDE = `import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __pathOf } from "node:url";
const require = __createRequire(import.meta.url);`;

const COMMON = {
  absWorkingDir: CHECKOUT,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  keepNames: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["retinue-package"],
  external: Object.keys(INSTALLED),
  banner: { js: PRELUDE },
  metafile: true,
  logLevel: "silent",
} satisfies BuildOptions;

/** Bundles the command, the worker and the keeper, and each script that they run as a process of its own. */
export async function bundlePrograms(scripts: string[], target: string): Promise<void> {
  const [{ metafile }] = await Promise.all([
    build({ ...COMMON, entryPoints: ENTRIES, outdir: join(target, "bundle"), plugins: [asInPlace] }),
    build({
      ...COMMON,
      entryPoints: scripts,
      // The `main` of jsonc-parser hides its imports from bundlers.
      alias: { "jsonc-parser": join(CHECKOUT, "packages/tools/node_modules/jsonc-parser/lib/esm/main.js") },
      outbase: CHECKOUT,
      outdir: target,
      chunkNames: "bundle/script-[name]-[hash]",
    }),
  ]).finally(stop);

  const builder = Object.keys(metafile.inputs).find((path) =>
    /\/(generate-client|web-build)\.ts$/.test(path),
  );
  if (builder)
    throw new RetinueError("internal", `${builder} needs a checkout: reach it through #installation.`);
}
