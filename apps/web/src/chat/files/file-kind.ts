import type { FileRef } from "@retinue/contracts";

type FileKind = "image" | "table" | "markdown" | "text" | "other";

/** SVG and HTML can hold scripts, so they are shown as their source. */
const KINDS: [FileKind, RegExp][] = [
  ["image", /\.(png|jpe?g|gif|webp)$/i],
  ["table", /\.(csv|tsv)$/i],
  ["markdown", /\.(md|markdown)$/i],
  ["text", /\.(txt|log|jsonl?|ya?ml|toml|xml|svg|html?|css|sql|py|sh|[jt]sx?)$/i],
];

export function fileKind(name: string): FileKind {
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? "other";
}

export function downloadUrl(file: FileRef): string {
  return `/api/v1/files/${encodeURIComponent(file.id)}/content`;
}

export function imageUrl(file: FileRef): string {
  return `${downloadUrl(file)}?inline=1`;
}
