import { stripVTControlCharacters } from "node:util";
import type { Usage } from "@retinue/contracts";
import stringWidth from "string-width";

/** Control characters but tab and line feed, and the marks that reorder what a person reads. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Text that a terminal shows and does not obey. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(UNSAFE, "");
}

export function oneLine(text: string): string {
  return plain(text).replace(/\s+/g, " ").trim();
}

/** Loses nothing: what `plain` would drop is escaped. */
export function json(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function print(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
}

/** Unlike `say` it rewords no command, since the text may be a call that the person is to approve. */
export function tell(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

/** The last column is not padded, so it may be of any length. */
export function table(head: string[], body: string[][]): string {
  const rows = [head, ...body].map((row) => row.map(oneLine));
  const widths = head.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ""))));
  const pad = (cell: string, column: number) => cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function spent({ inputTokens, outputTokens, costUsd }: Usage): string {
  const tokens = `${(inputTokens + outputTokens).toLocaleString("en")} tokens`;
  return costUsd ? `${tokens}, $${costUsd.toFixed(4)}` : tokens;
}
