import { existsSync, statSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { RetinueError } from "@retinue/contracts";
import { pack } from "tar-stream";
import { z } from "zod";
import { checksums, ENTRY, FORMAT, type Manifest, VERSION } from "./format.ts";

/** A tar entry states its size first, so a dump of unknown length goes in as parts. */
const PART_BYTES = 8 * 1024 * 1024;

type Content = AsyncIterable<Uint8Array> | Uint8Array[];

export type ArchiveWriter = {
  /** Returns the content's SHA-256. */
  add(name: string, size: number, content: Content): Promise<string>;
  addJson(name: string, value: unknown): Promise<void>;
  addDatabase(dump: AsyncIterable<Uint8Array>): Promise<void>;
};

/** tar-stream's types do not say what its streams hold. */
export async function* bytesOf(stream: AsyncIterable<unknown>): AsyncIterable<Uint8Array> {
  const Bytes = z.instanceof(Uint8Array);
  for await (const chunk of stream) yield Bytes.parse(chunk);
}

export function checkDestination(file: string, overwrite = false): void {
  if (!existsSync(dirname(file)))
    throw new RetinueError(
      "not_found",
      `The folder ${dirname(file)} does not exist: make it, or name another.`,
    );
  if (!existsSync(file)) return;
  if (!statSync(file).isFile())
    throw new RetinueError("invalid_input", `${file} is not a file: name one, such as retinue.tar.`);
  if (!overwrite)
    throw new RetinueError("conflict", `${file} exists: name another file, or add --overwrite.`);
}

function writerOn(tar: ReturnType<typeof pack>, stop: AbortSignal) {
  const sums = checksums();

  async function add(name: string, size: number, content: Content): Promise<string> {
    let sha256 = "";
    const entry = tar.entry({ name, size, type: "file", mode: 0o600 }).on("error", () => {});
    const closed = new Promise<void>((resolve) => entry.once("close", resolve));
    let resume = () => {};
    entry.on("drain", () => resume()).on("close", () => resume());
    for await (const chunk of sums.through(name, content, (sum) => (sha256 = sum))) {
      stop.throwIfAborted();
      if (entry.destroying) break;
      if (!entry.write(chunk)) await new Promise<void>((resolve) => (resume = resolve));
    }
    entry.end(undefined);
    await closed;
    if (tar.destroying) throw new RetinueError("unavailable", `${name} could not be written to the backup.`);
    return sha256;
  }

  async function addJson(name: string, value: unknown): Promise<void> {
    const bytes = Buffer.from(`${JSON.stringify(value, null, 2)}\n`);
    await add(name, bytes.length, [bytes]);
  }

  async function addDatabase(dump: AsyncIterable<Uint8Array>): Promise<void> {
    let [chunks, size, number]: [Uint8Array[], number, number] = [[], 0, 1];
    for await (const chunk of dump) {
      chunks.push(chunk);
      size += chunk.byteLength;
      if (size < PART_BYTES) continue;
      await add(ENTRY.databasePart(number++), size, chunks);
      [chunks, size] = [[], 0];
    }
    if (size > 0) await add(ENTRY.databasePart(number), size, chunks);
  }

  return { add, addJson, addDatabase, manifest: sums.manifest };
}

/** The file appears whole, or not at all. */
export async function writeArchive(
  file: string,
  options: { overwrite?: boolean; stop: AbortSignal },
  fill: (archive: ArchiveWriter) => Promise<unknown>,
): Promise<Manifest> {
  const draftPath = `${file}.${Date.now()}.partial`;
  const draft = await open(draftPath, "wx", 0o600);
  const tar = pack().on("error", () => {});
  const archive = writerOn(tar, options.stop);

  async function produce(): Promise<Manifest> {
    await archive.addJson(ENTRY.format, { format: FORMAT, version: VERSION, createdAt: new Date() });
    await fill(archive);
    const manifest = archive.manifest();
    await archive.addJson(ENTRY.manifest, manifest);
    tar.finalize();
    return manifest;
  }

  const [writing, producing] = [writeFile(draft, bytesOf(tar)), produce()];
  try {
    const [manifest] = await Promise.all([producing, writing]);
    await draft.sync();
    checkDestination(file, options.overwrite);
    await rename(draftPath, file);
    const folder = await open(dirname(file));
    await folder.sync().finally(() => folder.close());
    return manifest;
  } catch (error) {
    tar.destroy();
    // When the disk fails, both sides do, and only one knows why.
    const [written] = await Promise.allSettled([writing, producing]);
    await rm(draftPath, { force: true });
    throw written.status === "rejected" && written.reason?.syscall ? written.reason : error;
  } finally {
    await draft.close();
  }
}
