import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { CHECKOUT, DIST, schemaFiles } from "../checkout.ts";
import { waitForFileLock } from "../locks/file-lock.ts";
import { ENTRIES } from "./entries.ts";
import { changedAtMs, currentBundle, MANIFEST } from "./manifest.js";

const FOLDER = dirname(MANIFEST);
/** A process that runs from an earlier bundle may not have loaded all of its files yet. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const inCheckout = (path: string) => resolve(CHECKOUT, path);

/** Only the checkout's own code is bundled, and it still finds its libraries and the files beside its source. */
const asInPlace: Plugin = {
  name: "as-in-place",
  setup(build) {
    build.onResolve({ filter: /^[^./#]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || /^(@retinue\/|node:)/.test(path)) return null;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: "asked" });
      return { path: found.path, errors: found.errors, external: true };
    });
    build.onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => {
      const place = JSON.stringify({ url: pathToFileURL(path).href, dirname: dirname(path), filename: path });
      const source = await readFile(path, "utf8");
      const contents = source.replace(/\bimport\.meta(?=\.(url|dirname|filename)\b)/g, () => `(${place})`);
      if (/\bimport\.meta\b/.test(contents))
        throw new Error(`${path} needs more of its place than its path.`);
      return { contents, loader: "ts" };
    });
  },
};

async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  await writeFile(`${path}.new`, content, { flush: true });
  await rename(`${path}.new`, path);
}

async function bundle(): Promise<void> {
  const startedAtMs = Date.now();
  const esbuild = await import("esbuild");
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: CHECKOUT,
    entryPoints: ENTRIES,
    outdir: FOLDER,
    entryNames: "[name]-[hash]",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    keepNames: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // As Node resolves: without the builds that libraries offer to bundlers.
    conditions: [],
    mainFields: ["main"],
    plugins: [asInPlace],
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  await esbuild.stop();

  const paths = [...Object.keys(metafile.inputs), ...schemaFiles(), "pnpm-lock.yaml"].map(inCheckout);
  const sources = Object.fromEntries(paths.map((path) => [path, changedAtMs(path) ?? startedAtMs]));
  // What was edited meanwhile may be bundled as it was before.
  if (Object.values(sources).some((ms) => ms >= startedAtMs)) return;
  const entries = Object.fromEntries(
    Object.entries(metafile.outputs).flatMap(([file, { entryPoint }]) =>
      entryPoint ? [[inCheckout(entryPoint), inCheckout(file)]] : [],
    ),
  );

  await mkdir(FOLDER, { recursive: true });
  await Promise.all(outputFiles.map(({ path, contents }) => writeWhole(path, contents)));
  await writeWhole(MANIFEST, JSON.stringify({ madeFor: MANIFEST, sources, entries }));
  for (const path of (await readdir(FOLDER)).map((name) => join(FOLDER, name))) {
    if (startedAtMs - (changedAtMs(path) ?? startedAtMs) > KEPT_MS) await rm(path);
  }
}

/** Bundles the command, the worker and Postgres's keeper, if their source has changed. Needs the database client. */
export async function ensureBundle(stop: AbortSignal): Promise<void> {
  if (currentBundle()) return;
  const lock = await waitForFileLock(join(DIST, "bundle.lock"), "exclusive", stop);
  try {
    if (!currentBundle()) await bundle();
  } finally {
    lock.release();
  }
}
