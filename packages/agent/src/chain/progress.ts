import { ChainPlace, type JsonObject, type StoredFile, splitInput } from "@retinue/contracts";
import { z } from "zod";
import { parseJson } from "../structured.ts";
import type { Entry, InputEntry, ResultEntry, Thread } from "../thread/entries.ts";
import { rises } from "../thread/files.ts";
import { isRequest } from "../thread/history.ts";

export type ChainFile = Omit<StoredFile, "id">;

/** `failure` is null for a step that completed. */
export type StepResult = ChainPlace & {
  /** The run of the chain that called it. */
  calledBy: string;
  agent: string | null;
  failure: string | null;
  text: string;
  output: unknown;
  files: ChainFile[];
  entry: Entry & ResultEntry;
};

export type ChainProgress = {
  message: string;
  input: JsonObject | null;
  uploads: ChainFile[];
  /** In the order in which they were called. */
  results: StepResult[];
};

const Report = z.object({
  run_id: z.string().optional(),
  agent: z.string(),
  status: z.string(),
  reason: z.string().optional(),
  text: z.string().default(""),
  output: z.unknown().optional(),
});

function parsed(json: string): unknown {
  const result = parseJson(json);
  return "value" in result ? result.value : undefined;
}

function filesOf({ changes = [] }: InputEntry | ResultEntry): ChainFile[] {
  return changes.flatMap(({ path, content }) =>
    content?.kind === "blob" ? [{ name: path, hash: content.hash, size: content.size }] : [],
  );
}

/** What a subagent handed back, whole: the entry's own text is cut where it is long, with the rest in files. */
export function readReport(entry: InputEntry | ResultEntry) {
  const { data } = Report.safeParse(
    parsed(entry.text.replace(/^<subagent_report>|<\/subagent_report>$/g, "")),
  );
  // A call that could not start has plain words for a result.
  if (!data) return { agent: null, failure: entry.text, text: "", output: undefined };
  const whole = (ending: string) => {
    const content = entry.changes?.find(({ path }) => path.endsWith(`/${data.run_id}${ending}`))?.content;
    return content?.kind === "text" ? content.text : undefined;
  };
  const output = whole(".output.json");
  const failure =
    data.status === "access_denied"
      ? "You have no access to this agent."
      : (data.reason ?? "It did not finish.");
  return {
    agent: data.agent,
    failure: data.status === "completed" ? null : failure,
    text: whole(".md") ?? data.text,
    output: output === undefined ? data.output : parsed(output),
  };
}

const Placed = z.object({ chain: ChainPlace });

/** The places of the calls that these runs made. */
function callsOf(thread: Thread, runIds: string[]) {
  return thread.flatMap((entry) =>
    entry.type === "reply" && runIds.includes(entry.runId)
      ? entry.calls.map(({ id, arguments: args }) => ({
          id,
          calledBy: entry.runId,
          place: Placed.parse(parsed(args)).chain,
        }))
      : [],
  );
}

/** How far a chain has come. `runIds` are the run that began it, then those that resumed it. Null: it never began. */
export function chainProgress(thread: Thread, runIds: string[]): ChainProgress | null {
  // A root also reads messages that were stopped before their turn, and its own last.
  const request = thread.filter(isRequest).findLast(({ runId }) => runId === runIds[0]);
  if (!request) return null;
  const uploads = filesOf(request);
  const filesAt = uploads.length > 0 ? request.text.lastIndexOf("\n\n<files>\n") : -1;
  const { prompt, input } = splitInput(filesAt < 0 ? request.text : request.text.slice(0, filesAt));

  // The results of a stopped chain are read by whichever run has the thread next.
  const entries = new Map(
    thread.filter((entry) => entry.type === "result").map((entry) => [entry.callId, entry]),
  );
  const results = callsOf(thread, runIds).flatMap(({ id, calledBy, place }): StepResult[] => {
    const entry = entries.get(id);
    if (!entry) return [];
    const files = filesOf(entry).filter(({ name }) => rises(name));
    return [{ ...place, calledBy, ...readReport(entry), files, entry }];
  });
  return { message: prompt, input, uploads, results };
}

/** The completed steps, of one stage or of all, in the chain's order. */
export function completed({ results }: ChainProgress, stage?: number): StepResult[] {
  return results
    .filter((result) => result.failure === null && (stage === undefined || result.stage === stage))
    .sort((a, b) => a.stage - b.stage || a.step - b.step);
}

/** A later file takes the place of an earlier one of its name, since it is that file as a stage changed it. */
export function latestFiles<File extends ChainFile>(files: File[]): File[] {
  return [...new Map(files.map((file) => [file.name, file])).values()];
}

/** For the stage that was called last: the files that it is given, and those that its steps have made so far. */
export function stageFiles(thread: Thread, runIds: string[]): { given: ChainFile[]; made: ChainFile[] } {
  const progress = chainProgress(thread, runIds);
  const stage = callsOf(thread, runIds).at(-1)?.place.stage;
  if (!progress || stage === undefined) return { given: [], made: [] };
  const earlier = completed(progress).filter((result) => result.stage < stage);
  return {
    given: latestFiles([...progress.uploads, ...earlier.flatMap(({ files }) => files)]),
    made: completed(progress, stage).flatMap(({ files }) => files),
  };
}
