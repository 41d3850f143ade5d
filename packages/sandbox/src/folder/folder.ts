import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import type { BigIntStats } from "node:fs";
import { open, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { FileContent } from "@retinue/contracts";
import { type Name, reach } from "./pinned.ts";

/** What the host knows of a manifest entry that is on disk. */
export type Known = {
  content: FileContent;
  /** For a file. While its signature holds, so does the hash. Without one, it has to be read again. */
  bytes?: { hash: string; size: number; signature: string | null };
};

export type Folder = {
  /** Holds `root` and files on their way into it. Commands never see it. */
  base: string;
  root: string;
  /** The uid that commands run as, where that is not the worker's own. */
  owner: number | null;
  holdsLinks: boolean;
  known: Map<string, Known>;
};

export function signatureOf(stats: BigIntStats): string {
  return `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}`;
}

/** A file that changed in the current tick of the disk's clock could change again and look the same. */
export function settledSignature(stats: BigIntStats, diskTimeNs: bigint): string | null {
  return stats.ctimeNs < diskTimeNs ? signatureOf(stats) : null;
}

export async function readDiskTimeNs(folder: Folder): Promise<bigint> {
  const clock = join(folder.base, "clock");
  await writeFile(clock, ".");
  return (await stat(clock, { bigint: true })).ctimeNs;
}

export function isExecutable(stats: BigIntStats): boolean {
  return (stats.mode & 0o100n) !== 0n;
}

export function modeOf(executable: boolean): number {
  return executable ? 0o755 : 0o644;
}

export function ancestorsOf(path: string): string[] {
  const names = path.split("/");
  return names.slice(1).map((_, index) => names.slice(0, index + 1).join("/"));
}

export async function hashOf(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

/** Writes outside the commands' reach and then renames, so whatever stands at the path is never opened. */
export async function placeFile(
  folder: Folder,
  names: readonly Name[],
  source: Uint8Array | AsyncIterable<Uint8Array>,
  options: { mode: number; modified?: Date },
): Promise<BigIntStats> {
  const incoming = join(folder.base, randomUUID());
  const file = await open(incoming, "wx");
  try {
    await writeFile(file, source);
    await file.chmod(options.mode);
    if (folder.owner !== null) await file.chown(folder.owner, folder.owner);
    if (options.modified) await file.utimes(options.modified, options.modified);
    await reach(folder.root, names, (location) => rename(incoming, location), folder);
    return await file.stat({ bigint: true });
  } catch (error) {
    await rm(incoming, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}

/** For folders of the host's own in which no command runs. Node's `rm` gives up on locked or very deep trees. */
export async function removeTree(...paths: string[]): Promise<void> {
  const script = 'chmod -R u+rwx "$@" 2>/dev/null; rm -rf "$@"';
  if (paths.length > 0) await promisify(execFile)("/bin/sh", ["-c", script, "sh", ...paths]);
}
