import { FileRef, RetinueError, remarkText } from "@retinue/contracts";
import { zipSync } from "fflate";
import { type ConnectionOptions, openConnection } from "../remote/connection.ts";
import { print, tell } from "../remote/output.ts";
import { onDisk, readTeam } from "./folder.ts";

export type PushOptions = ConnectionOptions & { dryRun?: boolean };

export async function push(place: string, options: PushOptions, signal: AbortSignal): Promise<void> {
  const { dryRun = false } = options;
  const { api, request } = await openConnection(options, signal);
  const files = await onDisk(readTeam(place));
  const zip = /\.zip$/i.test(place) && files.size === 1 ? [...files.values()][0] : undefined;
  const body = new FormData();
  body.set("file", new Blob([zip ?? zipSync(Object.fromEntries(files))]), "team.zip");
  const { id } = FileRef.parse(await (await request("/files", { method: "POST", body, signal })).json());
  const { changes, problems, notes } = await api.teams.import({ fileId: id, dryRun }, { signal });
  if (problems.length > 0) {
    throw new RetinueError(
      "invalid_input",
      [...problems.map(remarkText), "Nothing was imported."].join("\n"),
    );
  }

  const changed = changes.filter(({ action }) => action !== "unchanged");
  for (const { action, kind, name, diff } of changed) {
    print(`${action} ${kind} ${name}${dryRun ? `\n${diff}` : ""}`);
  }
  for (const note of notes) tell(remarkText(note));
  const counts = `${changed.length} ${dryRun ? "to change" : "changed"}, ${changes.length - changed.length} unchanged.`;
  print(`${counts} ${dryRun ? "Nothing was written." : "Nothing was published."}`);
}
