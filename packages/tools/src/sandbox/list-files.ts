import { CHAT_FILES_DIR, LIMITS, SANDBOX_HOME, SKILLS_DIR, storable } from "@retinue/contracts";
import type { ListedFile } from "@retinue/sandbox";
import { z } from "zod";
import { refuse, type Tool } from "../tool.ts";

const FOLDERS = [SANDBOX_HOME, CHAT_FILES_DIR, SKILLS_DIR];
const LISTED_FILES = 200;
/** Leaves room for the folders' own lines. */
const LISTED_CHARS = LIMITS.resultChars - 3_000;

export const listFilesTool: Tool<{ path?: string | undefined }> = {
  name: "list_files",
  description: `List the files in a folder of your sandbox and in its subfolders, with their sizes. With no path: your own (${SANDBOX_HOME}), the chat's uploads (${CHAT_FILES_DIR}) and those of your skills (${SKILLS_DIR}).`,
  parameters: z.object({
    path: z.string().optional().describe(`A folder: absolute, or relative to ${SANDBOX_HOME}.`),
  }),
  readOnly: true,
  repeatable: true,
  async run({ path }, { sandbox }) {
    const paths = !path || /^\/(mnt\/?)?$/.test(path) ? FOLDERS : [path];
    const parts: string[] = [];
    for (const folder of await Promise.all(paths.map((each) => sandbox.listFiles(each)))) {
      if (!folder.ok) return refuse(folder.message);
      parts.push(describe(folder.path, folder.files, LISTED_CHARS / paths.length));
    }
    return { ok: true, text: storable(parts.join("\n\n")) };
  },
};

/** Where not all fit, those nearest the top do. A hidden folder, such as .git, is named but not opened. */
function describe(folder: string, files: ListedFile[], maxChars: number): string {
  if (files.length === 0) return `${folder} is empty.`;
  const lines = files
    .filter(({ path }) => !/(^|\/)\.[^/]*\//.test(path))
    .map((file) => ({ line: lineOf(file), depth: file.path.split("/").length }))
    .sort((a, b) => a.depth - b.depth || (a.line < b.line ? -1 : 1));
  const shown: string[] = [];
  let room = maxChars;
  for (const { line } of lines.slice(0, LISTED_FILES)) {
    room -= line.length + 1;
    if (room >= 0) shown.push(line);
  }
  const more = lines.length - shown.length;
  const rest = more > 0 ? [`[${more} more. List a subfolder, or use find in bash.]`] : [];
  return [`${folder}:`, ...shown.sort(), ...rest].join("\n");
}

function lineOf({ path, kind, size }: ListedFile): string {
  const name = /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
  if (kind === "folder") return `${name}/`;
  return kind === "link" ? `${name} (link)` : `${name} (${size} bytes)`;
}
