import { cut, RetinueError, SKILL_LIMITS, SKILL_MD } from "@retinue/contracts";

const MB = 1024 * 1024;

/** `path` is relative to the skill's folder. */
export type NewFile = { path: string; bytes: Buffer };

export function badPath(path: string, problem: string): RetinueError {
  return new RetinueError("invalid_input", `${JSON.stringify(cut(path, 120))} ${problem}`);
}

export function tooLarge(what: string, maxBytes: number): RetinueError {
  return new RetinueError("too_large", `${what} can be at most ${maxBytes / MB} MB.`);
}

/** With forward slashes, and composed as people type it. It is refused if it could lead out of its folder. */
export function cleanPath(given: string): string {
  const parts = given
    .normalize()
    .split(/[/\\]/)
    .filter((part) => part !== "" && part !== ".");
  if (/^([/\\]|[a-z]:)/i.test(given) || parts.includes("..")) {
    throw badPath(given, "leads out of the skill's folder. Use a path inside it, such as scripts/total.py.");
  }
  if (parts.length === 0 || /\p{Cc}/u.test(given))
    throw badPath(given, "cannot be a file's name. Rename it.");
  return parts.join("/");
}

/** It needs only sizes, so a zip is judged before anything is unpacked. */
export function checkFolder(files: { path: string; size: number }[]): void {
  if (files.length > SKILL_LIMITS.files) {
    throw new RetinueError(
      "too_large",
      `A skill can have at most ${SKILL_LIMITS.files} files, and this one has ${files.length}.`,
    );
  }
  if (files.reduce((sum, { size }) => sum + size, 0) > SKILL_LIMITS.bytes) {
    throw tooLarge("Unpacked, a skill's files together", SKILL_LIMITS.bytes);
  }
  const paths = new Set<string>();
  for (const { path, size } of files) {
    if (Buffer.byteLength(path) > SKILL_LIMITS.pathBytes) {
      throw badPath(path, `is too long. A path can have at most ${SKILL_LIMITS.pathBytes} bytes.`);
    }
    if (paths.has(path)) throw badPath(path, "is there twice. Remove one.");
    if (files.some((other) => other.path.startsWith(`${path}/`))) {
      throw badPath(path, "is both a file and a folder. Rename one.");
    }
    if (path === SKILL_MD && size > SKILL_LIMITS.textBytes) throw tooLarge(SKILL_MD, SKILL_LIMITS.textBytes);
    paths.add(path);
  }
}

/** A script that was saved on Windows does not start: the shell takes its BOM and its CRs for part of the commands. */
export function runnable({ path, bytes }: NewFile): NewFile {
  const script = bytes.subarray(bytes.toString("hex", 0, 3) === "efbbbf" ? 3 : 0);
  const isScript = (path.endsWith(".sh") || script.toString("latin1", 0, 2) === "#!") && !script.includes(0);
  if (!isScript) return { path, bytes };
  return { path, bytes: Buffer.from(script.toString("latin1").replaceAll("\r\n", "\n"), "latin1") };
}
