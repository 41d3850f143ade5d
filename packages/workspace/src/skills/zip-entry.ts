import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { badPath, type NewFile } from "./folder.ts";

const FILE_TYPE_BITS = 0o170000;
const LINK = 0o120000;

/** Check the declared sizes first: with `validateEntrySizes`, the stream fails once it passes its own. */
export async function readZipEntry(zip: ZipFile, entry: Entry, path: string): Promise<NewFile> {
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK) {
    throw badPath(path, "is a link. Put the file itself in its place.");
  }
  if (entry.isEncrypted()) throw badPath(path, "needs a password. Zip the folder without one.");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw badPath(path, "is damaged. Zip the folder again.");
  return { path, bytes };
}
