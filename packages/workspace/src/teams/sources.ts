import { posix } from "node:path";
import {
  messageOf,
  RetinueError,
  SKILL_MD,
  TEAM_LIMITS,
  TEAM_LITTER,
  type TeamSource,
} from "@retinue/contracts";
import { decodeText } from "@retinue/infra";
import type { Entry } from "yauzl";
import type { Actor } from "../access/actor.ts";
import { releaseUpload } from "../files/release.ts";
import { readableFile } from "../files/uploads.ts";
import { cleanPath, type NewFile } from "../skills/folder.ts";
import { readBytes } from "../skills/revisions.ts";
import { readZipEntry } from "../skills/zip-entry.ts";
import type { Remarks } from "./agent-file.ts";
import { split } from "./front-matter.ts";

const MARKDOWN = /\.(md|markdown)$/i;

/** `folder` is empty or ends in a slash, and the files' paths are relative to it. */
export type SkillFolder = { folder: string; files: NewFile[] };

export function checkSize(sizes: number[]): void {
  const { files, bytes } = TEAM_LIMITS;
  if (sizes.length <= files && sizes.reduce((sum, size) => sum + size, 0) <= bytes) return;
  throw new RetinueError(
    "too_large",
    `A team can have at most ${files} files and ${bytes / 1024 / 1024} MB. Take fewer agents at a time.`,
  );
}

async function unzip(bytes: Buffer): Promise<NewFile[]> {
  const { fromBufferPromise } = await import("yauzl");
  const zip = await fromBufferPromise(bytes, { decodeStrings: false, validateEntrySizes: true });
  if (zip.entryCount > TEAM_LIMITS.zipEntries) {
    throw new RetinueError(
      "too_large",
      `A zip can have at most ${TEAM_LIMITS.zipEntries} entries. Zip only the team's folder.`,
    );
  }
  const listed: { path: string; entry: Entry }[] = [];
  for await (const entry of zip.eachEntry()) {
    const path = decodeText(entry.fileNameRaw);
    if (!/[/\\]$/.test(path) && !TEAM_LITTER.test(path)) listed.push({ path, entry });
  }
  checkSize(listed.map(({ entry }) => entry.uncompressedSize));
  const files: NewFile[] = [];
  for (const { path, entry } of listed) files.push(await readZipEntry(zip, entry, path));
  return files;
}

async function uploadedFiles(actor: Actor, fileId: string): Promise<NewFile[]> {
  const { size, hash } = await readableFile(actor, fileId);
  // At once, so that previews leave no copies behind.
  await releaseUpload(actor, fileId);
  checkSize([size]);
  return unzip(await readBytes(actor, hash)).catch((cause: unknown) => {
    if (cause instanceof RetinueError) throw cause;
    throw new RetinueError(
      "invalid_input",
      `This zip cannot be read (${messageOf(cause)}). Zip the folder again.`,
      { cause },
    );
  });
}

/** A folder with a SKILL.md is a skill. Other Markdown files are agents, unless an `agents` folder shows that they are not. */
export async function readSources(actor: Actor, { files, fileId }: TeamSource, { problems, notes }: Remarks) {
  const given = [
    ...files.map(({ path, content, encoding }) => ({ path, bytes: Buffer.from(content, encoding) })),
    ...(fileId ? await uploadedFiles(actor, fileId) : []),
  ];
  checkSize(given.map(({ bytes }) => bytes.length));
  const all = given
    .filter(({ path }) => !TEAM_LITTER.test(path))
    .flatMap(({ path, bytes }) => {
      try {
        return { path: cleanPath(path), bytes };
      } catch {
        problems.push({
          path,
          line: null,
          message: "This is not a path inside the team's folder. Use one such as agents/lead.md.",
        });
        return [];
      }
    });

  const folders = all
    .filter(({ path }) => posix.basename(path) === SKILL_MD)
    .map(({ path }) => path.slice(0, -SKILL_MD.length));
  const skills: SkillFolder[] = [...new Set(folders)]
    .filter(
      (folder) => !folders.some((outer) => outer !== "" && outer !== folder && folder.startsWith(outer)),
    )
    .map((folder) => ({ folder, files: [] }));
  const inAgents = (path: string) => /(^|\/)agents\//.test(path);
  const isFlat = all.every(({ path }) => !path.includes("/"));

  /** Among files with no folders, a SKILL.md may have been chosen along with agent files, which it does not own. */
  function ownerOf({ path, bytes }: NewFile): SkillFolder | undefined {
    const inner = skills.find(({ folder }) => folder !== "" && path.startsWith(folder));
    const isLoose = () =>
      isFlat && path !== SKILL_MD && MARKDOWN.test(path) && split(decodeText(bytes)) !== null;
    return inner ?? skills.find(({ folder }) => folder === "" && !isLoose());
  }
  const hasFolder = all.some((file) => inAgents(file.path) && !ownerOf(file));

  function isAgent({ path, bytes }: NewFile): boolean {
    if (!MARKDOWN.test(path)) return false;
    const placed = !hasFolder || inAgents(path);
    if (placed && !/(^|\/)(readme|claude|agents|license|changelog)\.md$/i.test(path)) return true;
    return (placed || !path.includes("/")) && split(decodeText(bytes)) !== null;
  }

  const agents: NewFile[] = [];
  for (const file of all) {
    const skill = ownerOf(file);
    if (skill) skill.files.push({ ...file, path: file.path.slice(skill.folder.length) });
    else if (isAgent(file)) agents.push(file);
    else
      notes.push({
        path: file.path,
        line: null,
        message: "Skipped: it is neither an agent's file nor in a skill's folder.",
      });
  }
  if (agents.length > TEAM_LIMITS.agents) {
    throw new RetinueError(
      "too_large",
      `An import can have at most ${TEAM_LIMITS.agents} agents. Import fewer at a time.`,
    );
  }
  if (agents.length + skills.length + problems.length === 0) {
    throw new RetinueError(
      "invalid_input",
      "There is no agent or skill here. An agent is a .md file that starts with ---.",
    );
  }
  return { agents, skills };
}
