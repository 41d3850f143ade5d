import type { FileRef } from "@retinue/contracts";
import { apiUrl } from "../../api/tab-workspace.ts";

type FileKind = "image" | "table" | "markdown" | "text" | "other";

/** SVG and HTML can hold scripts, so they are shown as their source. */
const KINDS: [FileKind, RegExp][] = [
  ["image", /\.(png|jpe?g|gif|webp)$/i],
  ["table", /\.(csv|tsv|xls[xm]?|ods)$/i],
  ["markdown", /\.(md|markdown)$/i],
  ["text", /\.(txt|log|jsonl?|ya?ml|toml|xml|svg|html?|css|sql|py|sh|[jt]sx?)$/i],
];

export function fileKind(name: string): FileKind {
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? "other";
}

export function downloadUrl(file: FileRef, query?: Record<string, string>): string {
  return apiUrl(`/files/${encodeURIComponent(file.id)}/content`, query);
}

export function imageUrl(file: FileRef): string {
  return downloadUrl(file, { inline: "1" });
}
