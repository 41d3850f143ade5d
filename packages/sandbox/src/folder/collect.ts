import { readlink } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { cut, type FileChange, type FileContent } from "@retinue/contracts";
import { megabytes, SANDBOX_LIMITS } from "../limits.ts";
import type { Collected } from "../types.ts";
import type { Blobs } from "./blobs.ts";
import {
  ancestorsOf,
  type Folder,
  hashOf,
  isExecutable,
  type Known,
  readDiskTimeNs,
  settledSignature,
  signatureOf,
} from "./folder.ts";
import { chunksOf, nullIfGone, reach, readRegular } from "./pinned.ts";
import { isValidName } from "./restore.ts";
import { type Entry, scan } from "./scan.ts";
import { sideBySide } from "./side-by-side.ts";

const { keptBytes, keptEntries, keptFileBytes, folderDepth, growthEntries } = SANDBOX_LIMITS;

const REASONS = {
  special: "Not kept, since only files, folders and symbolic links can be",
  large: `Not kept, since a file may be at most ${megabytes(keptFileBytes)} (an earlier version stays)`,
  full: `Not kept, since a sandbox keeps at most ${keptEntries.toLocaleString("en")} files and ${megabytes(keptBytes)}`,
  escaped: "Kept under a new name, since the old one was not UTF-8",
  unnamable: "Not kept, since the name is not UTF-8",
};
type Reason = keyof typeof REASONS;

/** Stores what differs from what the host knew of the folder. Commands may still be running in it. */
export async function collect(folder: Folder, blobs: Blobs): Promise<Collected> {
  const diskTimeNs = await readDiskTimeNs(folder);
  const { entries, partial } = await scan(folder);
  const before = folder.known;
  const after = new Map<string, Known>();
  const notes = new Map<Reason, string[]>();
  const note = (reason: Reason, path: string) => notes.get(reason)?.push(path) ?? notes.set(reason, [path]);

  // What was there already has the first claim on the room, then what is nearest the top.
  const leaves = [...entries]
    .filter(([, entry]) => !entry.stats.isDirectory())
    .sort(([, a], [, b]) => a.names.length - b.names.length);
  for (const [path] of leaves) {
    const known = before.get(path);
    if (known && known.content.kind !== "directory") after.set(path, known);
  }
  let usedBytes = [...after.values()].reduce((sum, known) => sum + (known.bytes?.size ?? 0), 0);
  const toStore: [string, Entry][] = [];
  let addedEntries = 0;

  for (const [path, entry] of leaves) {
    const known = after.get(path);
    if (known?.bytes?.signature === signatureOf(entry.stats)) continue;
    const addedBytes = Number(entry.stats.size) - (known?.bytes?.size ?? 0);
    if (!entry.stats.isFile() && !entry.stats.isSymbolicLink()) {
      after.delete(path);
      note("special", path);
    } else if (!path.split("/").every(isValidName)) note("unnamable", path);
    else if (entry.stats.size > keptFileBytes) note("large", path);
    else if (!known && after.size + addedEntries >= keptEntries) note("full", path);
    else if (addedBytes > 0 && usedBytes + addedBytes > keptBytes) note("full", path);
    else {
      toStore.push([path, entry]);
      usedBytes += addedBytes;
      if (!known) addedEntries++;
    }
  }
  const stored = await sideBySide(toStore, ([path, entry]) =>
    store(folder, entry, after.get(path), blobs, diskTimeNs).catch(nullIfGone),
  );
  for (const [index, [path, entry]] of toStore.entries()) {
    const now = stored[index];
    if (!now) continue;
    if (entry.escaped && !after.has(path)) note("escaped", path);
    after.set(path, now);
  }

  const parents = new Set([...after.keys()].flatMap(ancestorsOf));
  for (const [path, entry] of [...entries].reverse()) {
    if (!entry.stats.isDirectory()) continue;
    if (before.get(path)?.content.kind !== "directory") {
      if (parents.has(path)) continue;
      const reason = after.size >= keptEntries ? "full" : !path.split("/").every(isValidName) && "unnamable";
      if (reason) {
        note(reason, path);
        continue;
      }
    }
    after.set(path, { content: { kind: "directory" } });
    for (const parent of ancestorsOf(path)) parents.add(parent);
  }

  folder.known = after;
  const problems = [...notes].map(([reason, paths]) => `${REASONS[reason]}: ${list(paths)}.`);
  if (partial) {
    problems.push(
      `Some files were not kept: there were over ${growthEntries.toLocaleString("en")} new ones, or folders over ${folderDepth} deep.`,
    );
  }
  return { changes: difference(before, after), problems };
}

async function store(
  folder: Folder,
  entry: Entry,
  known: Known | undefined,
  blobs: Blobs,
  diskTimeNs: bigint,
): Promise<Known> {
  if (entry.stats.isSymbolicLink()) {
    return {
      content: { kind: "link", target: await reach(folder.root, entry.names, (link) => readlink(link)) },
    };
  }
  return readRegular(folder.root, entry.names, async (file, stats) => {
    // The limits were checked against the scan. A file that has grown since is read again next time.
    const size = Math.min(Number(stats.size), Number(entry.stats.size));
    const signature = size === Number(stats.size) ? settledSignature(stats, diskTimeNs) : null;
    const executable = isExecutable(stats);
    if (known?.bytes?.size === size) {
      const wasExecutable = known.content.kind === "blob" && known.content.executable === true;
      if (executable === wasExecutable && (await hashOf(chunksOf(file, size))) === known.bytes.hash) {
        return { content: known.content, bytes: { ...known.bytes, signature } };
      }
    }
    const blob = await blobs.put(() => chunksOf(file, size));
    const content: FileContent = { kind: "blob", hash: blob.hash, size: blob.size };
    return { content: executable ? { ...content, executable } : content, bytes: { ...blob, signature } };
  });
}

function difference(before: Map<string, Known>, after: Map<string, Known>): FileChange[] {
  const deleted = [...before.keys()].filter((path) => !after.has(path));
  const changed = [...after].filter(
    ([path, { content }]) => !isDeepStrictEqual(content, before.get(path)?.content),
  );
  return [
    ...deleted.map((path) => ({ path, content: null })),
    ...changed.map(([path, { content }]) => ({ path, content })),
  ];
}

function list(paths: string[]): string {
  const shown = paths.slice(0, 5).map((path) => JSON.stringify(cut(path, 200)));
  const more = paths.length - shown.length;
  return shown.join(", ") + (more > 0 ? ` and ${more.toLocaleString("en")} more` : "");
}
