import { addUsage, type FileRef, messageOf, NO_USAGE, spellOutCitations } from "@retinue/contracts";
import { patiently } from "../calls.ts";
import type { Connection } from "../connection.ts";
import { oneLine, tell } from "../output.ts";
import { saveFile } from "./files.ts";
import type { RunTree } from "./tree.ts";

/** What came of the message so far, with the answers to reports from the background. */
export async function outcomeOf({ api }: Connection, runId: string, tree: RunTree, signal: AbortSignal) {
  const runs = [];
  for (const id of new Set([runId, ...tree.roots.map((root) => root.id)]))
    runs.push(await patiently(() => api.runs.get({ id }), signal));
  const { status = "queued", reason = null, reasonCode = null, output } = runs.at(-1) ?? {};
  return {
    status: status === "completed" && tree.endedByStop ? "cancelled" : status,
    reason,
    reasonCode,
    text: runs.flatMap(({ text, citations }) => spellOutCitations(text, citations) || []).join("\n\n"),
    output,
    files: [...new Map(runs.flatMap((run) => run.files).map((file) => [file.name, file])).values()],
    usage: runs.reduce((total, run) => addUsage(total, run.totalUsage), NO_USAGE),
    runs,
  };
}

/** The path, or null. One file that fails costs neither the others nor the answer. */
export async function download(
  { request }: Connection,
  file: FileRef,
  folder: string,
  stop: AbortSignal,
): Promise<string | null> {
  try {
    const { body } = await patiently(() => request(`/files/${file.id}/content`), stop);
    const path = await saveFile(folder, file.name, body ?? "");
    tell(`Saved ${path}`);
    return path;
  } catch (error) {
    stop.throwIfAborted();
    tell(`${oneLine(file.name)} was not saved (${messageOf(error)}). It is still in the chat.`);
    return null;
  }
}
