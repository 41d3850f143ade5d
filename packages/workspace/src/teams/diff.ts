import { isUtf8 } from "node:buffer";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

const MAX_BYTES = 200_000;
const MAX_CHANGED_LINES = 1000;

const isText = (bytes: Buffer) => bytes.length <= MAX_BYTES && isUtf8(bytes) && !bytes.includes(0);

/** Empty if they are the same. Line ends do not count in text, since git changes them on Windows. */
export function fileDiff(path: string, before: Buffer | undefined, after: Buffer | undefined): string {
  if (before && after?.equals(before)) return "";
  const summary = `${path} is ${before ? (after ? "changed" : "removed") : "added"} (binary, or too long to show)\n`;
  if (![before, after].every((bytes) => !bytes || isText(bytes))) return summary;
  const [old = "", next = ""] = [before, after].map((bytes) => bytes?.toString().replaceAll("\r\n", "\n"));
  if (before && after && old === next) return "";
  const options = { maxEditLength: MAX_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY };
  return (
    createTwoFilesPatch(
      before ? path : "/dev/null",
      after ? path : "/dev/null",
      old,
      next,
      undefined,
      undefined,
      options,
    ) ?? summary
  );
}
