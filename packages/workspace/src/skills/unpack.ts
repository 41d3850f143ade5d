import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { cut, messageOf, RetinueError, SKILL_LIMITS, SKILL_MD } from "@retinue/contracts";
import type { Entry } from "yauzl";
import { checkFolder, cleanPath, type NewFile } from "./folder.ts";
import { readZipEntry } from "./zip-entry.ts";

/** What Finder, Explorer, git and Python leave in a folder. */
const LITTER =
  /(^|[/\\])(__MACOSX|\.git|__pycache__|\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r|\._[^/\\]*)([/\\]|$)/;

type Listed = { path: string; entry: Entry };
type Unpacked = { files: NewFile[]; notes: string[] };

function some(paths: string[]): string {
  const shown = paths
    .slice(0, 5)
    .map((path) => cut(path, 80))
    .join(", ");
  return paths.length > 5 ? `${shown} and ${paths.length - 5} more` : shown;
}

const isSkillMd = (path: string) => posix.basename(path).toLowerCase() === SKILL_MD.toLowerCase();

/** The outermost SKILL.md. One further down in its folder is an ordinary file, such as a template. */
function findSkillMd(listed: Listed[]): { path: string; folder: string } {
  const found = listed
    .filter(({ path }) => isSkillMd(path))
    .map(({ path }) => ({ path, folder: path.slice(0, -SKILL_MD.length) }))
    .sort((a, b) => a.folder.length - b.folder.length);
  const [first] = found;
  if (!first)
    throw new RetinueError("invalid_input", `This zip has no ${SKILL_MD}. Zip the folder that holds it.`);
  const others = found.filter(({ folder }) => !folder.startsWith(first.folder));
  if (others.length === 0) return first;
  const folders = some([first, ...others].map(({ folder }) => folder).sort());
  throw new RetinueError(
    "invalid_input",
    `This zip holds several skills (${folders}). Zip and upload each folder on its own.`,
  );
}

async function unzip(bytes: Buffer): Promise<Unpacked> {
  const { fromBufferPromise, getFileNameLowLevel } = await import("yauzl");
  const zip = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: true });
  if (zip.entryCount > SKILL_LIMITS.zipEntries) {
    const limit = SKILL_LIMITS.zipEntries.toLocaleString("en");
    throw new RetinueError(
      "too_large",
      `A zip can have at most ${limit} entries. Zip only the skill's folder.`,
    );
  }
  const listed: Listed[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileNameRaw, generalPurposeBitFlag, extraFields } = entry;
    // Finder writes UTF-8 without setting the flag that says so.
    const name = isUtf8(fileNameRaw)
      ? fileNameRaw.toString()
      : getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
    if (!/[/\\]$/.test(name) && !LITTER.test(name)) listed.push({ path: cleanPath(name), entry });
  }

  const main = findSkillMd(listed);
  const inside = listed
    .filter(({ path }) => path.startsWith(main.folder))
    .map(({ path, entry }) => ({
      path: path === main.path ? SKILL_MD : path.slice(main.folder.length),
      size: entry.uncompressedSize,
      entry,
    }));
  checkFolder(inside);

  const files: NewFile[] = [];
  for (const { path, entry } of inside) files.push(await readZipEntry(zip, entry, path));

  const outside = listed.filter(({ path }) => !path.startsWith(main.folder)).map(({ path }) => path);
  const guessed = inside
    .filter(({ path, entry }) => !isUtf8(entry.fileNameRaw) && /\P{ASCII}/u.test(path))
    .map(({ path }) => path);
  const notes: string[] = [];
  if (outside.length > 0) notes.push(`Left out, being outside the skill's folder: ${some(outside)}.`);
  if (guessed.length > 0) notes.push(`The zip's names are not in UTF-8, so check these: ${some(guessed)}.`);
  return { files, notes };
}

/** An upload is a zip or else a SKILL.md, whatever it is called. */
export async function unpackSkill(bytes: Buffer): Promise<Unpacked> {
  if (bytes.toString("latin1", 0, 2) !== "PK") return { files: [{ path: SKILL_MD, bytes }], notes: [] };
  return unzip(bytes).catch((cause: unknown) => {
    if (cause instanceof RetinueError) throw cause;
    const message = `This zip cannot be read (${messageOf(cause)}). Zip the folder again.`;
    throw new RetinueError("invalid_input", message, { cause });
  });
}
