import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { z } from "zod";
import { CHECKOUT } from "../checkout.ts";

const Ranges = z.record(z.string(), z.string()).default({});

const Manifest = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().optional().catch(undefined),
  dependencies: Ranges,
  peerDependencies: Ranges,
});

export type Library = z.infer<typeof Manifest> & { folder: string };

export function libraryAt(path: string): Library {
  const folder = realpathSync(path);
  return { folder, ...Manifest.parse(JSON.parse(readFileSync(join(folder, "package.json"), "utf8"))) };
}

/** As Node finds it from `folder`, but no higher than `root`. */
export function findLibrary(name: string, folder: string, root: string): Library | null {
  const path = join(folder, "node_modules", name);
  if (existsSync(join(path, "package.json"))) return libraryAt(path);
  return folder.length > root.length ? findLibrary(name, dirname(folder), root) : null;
}

/**
 * The libraries that npm installs beside the package, since they have native code or read files of their own.
 * All others are inside it.
 */
export const INSTALLED = libraryAt(CHECKOUT).dependencies;

/** The package must run on the versions that the tests ran on. */
export function isInstalled({ name, version }: Library): boolean {
  const pinned = INSTALLED[name];
  if (pinned === undefined || pinned === version) return pinned !== undefined;
  throw new RetinueError(
    "conflict",
    `The source uses ${name} ${version}, but the root's package.json names ${pinned}: make them agree.`,
  );
}
