import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { RetinueError, remarkText, type TeamFile } from "@retinue/contracts";
import { createPatch, FILE_HEADERS_ONLY } from "diff";
import { findAgent } from "../remote/agents.ts";
import { type ConnectionOptions, openConnection } from "../remote/connection.ts";
import { print, tell } from "../remote/output.ts";
import { fromHere } from "../remote/run/files.ts";
import { filesIn, onDisk } from "./folder.ts";

export type PullOptions = ConnectionOptions & { agent?: string; dryRun?: boolean };

const DIFF_OPTIONS = { maxEditLength: 1000, headerOptions: FILE_HEADERS_ONLY };

function diffOf(path: string, before: Buffer, after: Buffer): string {
  const isText = isUtf8(before) && isUtf8(after);
  const diff =
    isText && createPatch(path, before.toString(), after.toString(), undefined, undefined, DIFF_OPTIONS);
  return diff || "(binary, or too long to show)";
}

async function save(folder: string, files: TeamFile[], dryRun: boolean): Promise<number> {
  const outside = files.find(
    ({ path }) => !/^(agents|skills)\//.test(path) || path.split(/[/\\]/).includes(".."),
  );
  if (outside)
    throw new RetinueError("invalid_input", `${outside.path} leads out of the folder. Nothing was written.`);
  let changed = 0;
  for (const { path, content, encoding } of files) {
    const target = join(folder, path);
    const after = Buffer.from(content, encoding);
    const before = existsSync(target) ? await readFile(target) : null;
    if (before?.equals(after)) continue;
    changed++;
    if (!dryRun) {
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, after);
    }
    print(
      `${before ? "update" : "create"} ${path}${dryRun ? `\n${diffOf(path, before ?? Buffer.of(), after)}` : ""}`,
    );
  }
  return changed;
}

/** A file that is left from a renamed or deleted agent would bring it back with the next push. */
async function mentionOthers(folder: string, files: TeamFile[]): Promise<void> {
  for (const inside of ["agents", "skills"]) {
    for await (const path of filesIn(folder, inside)) {
      if (!files.some((file) => file.path === path)) tell(`${path}: Not from this pull, and left as it is.`);
    }
  }
}

export async function pull(given: string, options: PullOptions, signal: AbortSignal): Promise<void> {
  const folder = fromHere(given);
  const { agent, dryRun = false } = options;
  const { api } = await openConnection(options, signal);
  const { files, notes } = agent
    ? await api.teams.exportAgent({ id: (await findAgent(api, agent)).id }, { signal })
    : await api.teams.export(undefined, { signal });
  // First, since it refuses a link, through which a write would leave the folder.
  await onDisk(mentionOthers(folder, files));
  const changed = await onDisk(save(folder, files, dryRun));
  for (const note of notes) tell(remarkText(note));
  const counts = `${changed} ${dryRun ? "to write" : "written"}, ${files.length - changed} unchanged.`;
  print(dryRun ? `${counts} Nothing was written.` : counts);
}
