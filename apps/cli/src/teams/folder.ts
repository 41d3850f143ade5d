import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { messageOf, RetinueError, TEAM_LIMITS, TEAM_LITTER } from "@retinue/contracts";
import { fromHere } from "../remote/run/files.ts";

/** Where a project keeps its team. A folder with none of them is read whole. */
const TEAM_FOLDERS = ["agents", "skills", ".claude/agents", ".claude/skills"];

/** Gives a failure of the file system as a message. */
export function onDisk<T>(work: Promise<T>): Promise<T> {
  return work.catch((cause: unknown) => {
    throw cause instanceof RetinueError
      ? cause
      : new RetinueError("invalid_input", messageOf(cause), { cause });
  });
}

/** Paths from `root`, with forward slashes. A link could lead to files that nobody meant to send, so it is refused. */
export async function* filesIn(root: string, folder: string): AsyncGenerator<string> {
  if (!existsSync(join(root, folder))) return;
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = posix.join(folder, entry.name);
    if (TEAM_LITTER.test(path)) continue;
    if (entry.isDirectory()) yield* filesIn(root, path);
    else if (entry.isFile()) yield path;
    else
      throw new RetinueError(
        "invalid_input",
        `${path} is a link or a device. Put the file itself in its place.`,
      );
  }
}

/** By path. The paths keep `.claude/`, which tells whose format they are in. */
export async function readTeam(given: string): Promise<Map<string, Buffer>> {
  const place = fromHere(given);
  if (!existsSync(place)) throw new RetinueError("not_found", `${given} does not exist.`);
  const isFile = (await stat(place)).isFile();
  const root = isFile ? dirname(place) : place;
  const inClaude = /\.claude(\/agents(\/.*)?)?$/.exec(root.replaceAll("\\", "/"))?.[0];
  const isSkill = !isFile && existsSync(join(root, "SKILL.md"));
  const prefix = inClaude ?? (isSkill ? basename(root) : "");
  const folders = isSkill ? [] : TEAM_FOLDERS.filter((folder) => existsSync(join(root, folder)));
  const lists = isFile
    ? [[basename(place)]]
    : (folders.length > 0 ? folders : [""]).map((folder) => filesIn(root, folder));

  const files = new Map<string, Buffer>();
  let bytes = 0;
  for (const list of lists) {
    for await (const path of list) {
      if (!isFile && !/\.(md|markdown)$/i.test(path) && !inSkill(root, path)) continue;
      bytes += (await stat(join(root, path))).size;
      if (bytes > TEAM_LIMITS.bytes || files.size >= TEAM_LIMITS.files) {
        throw new RetinueError(
          "too_large",
          `A push can have at most ${TEAM_LIMITS.files} files and ${TEAM_LIMITS.bytes / 1024 / 1024} MB. Name the team's own folder.`,
        );
      }
      files.set(posix.join(prefix, path), await readFile(join(root, path)));
    }
  }
  return files;
}

function inSkill(root: string, path: string): boolean {
  const folder = posix.dirname(path);
  return existsSync(join(root, folder, "SKILL.md")) || (folder !== "." && inSkill(root, folder));
}
