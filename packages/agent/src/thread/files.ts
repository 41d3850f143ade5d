import type { FileContent, Manifest, StoredFile } from "@retinue/contracts";
import type { Thread } from "./entries.ts";

export const PARENT_CONVERSATION_FILE = "_parent_conversation.json";

/** A thread's sandbox is what its entries made of it, so a worker needs nothing else to rebuild it. */
export function manifestOf(thread: Thread): Manifest {
  const manifest = new Map<string, FileContent>();
  for (const entry of thread) {
    for (const { path, content } of ("changes" in entry && entry.changes) || []) {
      if (content) manifest.set(path, content);
      else manifest.delete(path);
    }
  }
  return manifest;
}

/** Whether a file that a run made goes up to its parent and the chat. */
export function rises(path: string): boolean {
  return path !== PARENT_CONVERSATION_FILE && !path.split("/").some((segment) => segment.startsWith("."));
}

const MAX_NAME_BYTES = 255;

/** `report.md` becomes `report-2.md`, shortened where that would pass what a file system takes. */
function numbered(name: string, number: number): string {
  const [, stem = name, extension = ""] = /^(.+?)((?:\.tar)?\.\w{1,10})$/s.exec(name) ?? [];
  const letters = [...stem];
  const join = () => `${letters.join("")}-${number}${extension}`;
  while (new TextEncoder().encode(join()).length > MAX_NAME_BYTES) letters.pop();
  return join();
}

/** Finds paths for incoming files, so that nothing already in a folder is lost to them. */
export class Folder {
  readonly #hashes = new Map<string, string | null>();
  readonly #directories = new Set<string>();
  /** How far the numbers of a wanted path are known to be taken, so that many files of one name try each once. */
  readonly #searches = new Map<string, { number: number; pathsByHash: Map<string, string> }>();

  constructor(manifest: Manifest = new Map()) {
    for (const [path, content] of manifest) {
      if (content.kind === "directory") this.#addParents(`${path}/`);
      else this.#add(path, content.kind === "blob" ? content.hash : null);
    }
  }

  /** The file under its own path if that is free or holds the same bytes, else under a numbered one. */
  place(file: StoredFile): StoredFile {
    const segments = file.name.split("/");
    let path = "";
    for (const [index, segment] of segments.entries()) {
      path = this.#firstFree(path && `${path}/`, segment, index < segments.length - 1 ? null : file.hash);
    }
    this.#add(path, file.hash);
    return { ...file, name: path };
  }

  holds(path: string, hash: string): boolean {
    return this.#hashes.get(path) === hash;
  }

  /** Lets the next file of this name take the place of the one that has it. */
  vacate(path: string): void {
    if (!this.#hashes.get(path)) return;
    this.#hashes.delete(path);
    this.#searches.clear();
  }

  /** For a file with this hash or, with none, for a directory. */
  #firstFree(prefix: string, name: string, hash: string | null): string {
    const wanted = `${prefix}${name}${hash === null ? "/" : ""}`;
    const search = this.#searches.get(wanted) ?? { number: 1, pathsByHash: new Map<string, string>() };
    this.#searches.set(wanted, search);
    const same = hash !== null && search.pathsByHash.get(hash);
    if (same) return same;
    for (; ; search.number++) {
      const path = prefix + (search.number === 1 ? name : numbered(name, search.number));
      if (hash !== null && this.#directories.has(path)) continue;
      const held = this.#hashes.get(path);
      if (held === undefined || (hash !== null && held === hash)) return path;
      if (held !== null && !search.pathsByHash.has(held)) search.pathsByHash.set(held, path);
    }
  }

  #add(path: string, hash: string | null): void {
    this.#hashes.set(path, hash);
    this.#addParents(path);
  }

  #addParents(path: string): void {
    for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
      this.#directories.add(path.slice(0, end));
    }
  }
}

/** One list in which files of one name and different bytes all survive. Earlier ones keep their names. */
export function mergeFiles(files: StoredFile[]): StoredFile[] {
  const folder = new Folder();
  const merged = new Map<string, StoredFile>();
  for (const placed of files.map((file) => folder.place(file))) {
    if (!merged.has(placed.name)) merged.set(placed.name, placed);
  }
  return [...merged.values()];
}
