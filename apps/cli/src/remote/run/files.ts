import { constants, openAsBlob } from "node:fs";
import { access, lstat, mkdir, open, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, parse, resolve } from "node:path";
import { FileRef, LIMITS, messageOf, RetinueError } from "@retinue/contracts";
import type { Connection } from "../connection.ts";
import { oneLine } from "../output.ts";

/** pnpm runs scripts in the checkout, and says in INIT_CWD where the person was. */
export function fromHere(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

async function readable(path: string): Promise<File> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? "it is a folder" : "it is not a regular file");
    if (stats.size > LIMITS.uploadBytes)
      throw new Error(`it is larger than ${LIMITS.uploadBytes / 1024 / 1024} MB`);
    await access(path, constants.R_OK);
    return new File([await openAsBlob(path)], basename(path));
  } catch (error) {
    const cause = hasCode(error, "ENOENT") ? "there is no such file" : messageOf(error);
    throw new RetinueError("invalid_input", `${path} cannot be attached: ${cause}.`);
  }
}

/** Checks them all before any is sent. */
export function attachments(paths: string[]): Promise<File[]> {
  if (paths.length > LIMITS.filesPerMessage)
    throw new RetinueError("invalid_input", `A message takes at most ${LIMITS.filesPerMessage} files.`);
  return Promise.all(paths.map((path) => readable(fromHere(path))));
}

export async function upload({ request }: Connection, file: File): Promise<FileRef> {
  const body = new FormData();
  body.set("file", file);
  return FileRef.parse(await (await request("/files", { method: "POST", body })).json());
}

export async function makeFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new RetinueError(
      "invalid_input",
      `Files cannot be saved in ${folder} (${messageOf(error)}). Name another folder with --out.`,
    );
  }
}

/** Takes the first of `a.csv`, `a (2).csv`… that `claim` does not find taken. */
async function firstFree<Claim>(folder: string, wanted: string, claim: (path: string) => Promise<Claim>) {
  const { name, ext } = parse(wanted);
  for (let number = 1; ; number++) {
    const path = join(folder, number === 1 ? wanted : `${name} (${number})${ext}`);
    try {
      return { path, claimed: await claim(path) };
    } catch (error) {
      if (!hasCode(error, "EEXIST")) throw error;
    }
  }
}

/** A link counts as taken, since it may lead anywhere. */
async function claimFolder(path: string): Promise<void> {
  await mkdir(path).catch(async (error: unknown) => {
    if (!hasCode(error, "EEXIST") || !(await lstat(path)).isDirectory()) throw error;
  });
}

/**
 * A model chose the name. It never leads out of `folder` or over a file, and makes no dotfile, which
 * git, shells and editors would obey.
 */
export async function saveFile(
  folder: string,
  name: string,
  content: AsyncIterable<Uint8Array> | string,
): Promise<string> {
  const parts = name
    .split(/[/\\]/)
    .map(oneLine)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .map((part) => part.replace(/^\./, "_."));
  let parent = folder;
  for (const part of parts.slice(0, -1)) parent = (await firstFree(parent, part, claimFolder)).path;
  const { path, claimed } = await firstFree(parent, parts.at(-1) ?? "file", (free) => open(free, "wx"));
  try {
    await writeFile(claimed, content);
    return path;
  } catch (error) {
    await rm(path);
    throw error;
  } finally {
    await claimed.close();
  }
}
