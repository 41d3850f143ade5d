import { readdirSync, statSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { CHECKOUT } from "../checkout.ts";
import { findLibrary, isInstalled, type Library, libraryAt } from "./libraries.ts";

// Next's standalone build reaches its libraries through pnpm's symbolic links, which npm does not pack.

const UNUSED = /(\.map|\.nft\.json|\/node_modules)$/;

const copy = (from: string, to: string) =>
  cp(from, to, { recursive: true, filter: (path) => !UNUSED.test(path) });

/** Next imports a library that it did not bundle by an alias, such as `pg-0123456789abcdef`. */
function aliasesIn(folder: string): [alias: string, library: Library][] {
  return readdirSync(folder)
    .flatMap((name) =>
      name.startsWith("@") ? readdirSync(join(folder, name)).map((inner) => `${name}/${inner}`) : [name],
    )
    .map((alias) => [alias, libraryAt(join(folder, alias))]);
}

/**
 * As npm lays libraries out: each at the top, unless another version is there. Optional ones stay behind,
 * and with them all native code.
 */
async function copyLibraries(wanted: Library[], build: string, target: string): Promise<void> {
  const onTop = new Map<string, string>();
  const queue = wanted.map((library) => ({ library, user: target }));
  for (const { library, user } of queue) {
    const { name, folder, dependencies, peerDependencies } = library;
    if (isInstalled(library) || onTop.get(name) === folder) continue;
    const place = join(onTop.has(name) ? user : target, "node_modules", name);
    if (!onTop.has(name)) onTop.set(name, folder);
    await copy(folder, place);
    for (const needed of Object.keys({ ...dependencies, ...peerDependencies })) {
      // The build holds only what the server loads.
      const found = findLibrary(needed, folder, build);
      if (found) queue.push({ library: found, user: place });
    }
  }
}

async function rewrite(path: string, replacements: [from: string, to: string][]): Promise<void> {
  const before = await readFile(path, "utf8");
  const after = replacements.reduce((text, [from, to]) => text.replaceAll(from, to), before);
  if (after !== before) await writeFile(path, after);
}

/** `server` is the entry file of a build. */
export async function copyWeb(server: string, target: string): Promise<void> {
  const app = dirname(server);
  const build = resolve(app, "../..");
  const copied = join(target, relative(build, app));
  for (const name of ["server.js", ".next"]) await copy(join(app, name), join(copied, name));
  await writeFile(join(copied, "package.json"), '{ "type": "module" }\n');

  const aliases = aliasesIn(join(app, ".next/node_modules"));
  const next = libraryAt(join(app, "node_modules/next"));
  await copyLibraries([next, ...aliases.map(([, library]) => library)], build, target);

  const chunks = join(copied, ".next/server");
  for (const name of readdirSync(chunks, { recursive: true, encoding: "utf8" })) {
    const path = join(chunks, name);
    if (!name.endsWith(".js") || !statSync(path).isFile()) continue;
    await rewrite(
      path,
      aliases.map(([alias, { name }]) => [alias, name]),
    );
  }
  // These record where the build was made, which the server does not need to know.
  for (const name of ["server.js", ".next/required-server-files.json"])
    await rewrite(join(copied, name), [[`"${CHECKOUT}`, '"/retinue']]);
}
