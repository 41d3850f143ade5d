import { type Citation, citationLabel, splitInput } from "@retinue/contracts";
import type { PlacedRun, RunsToExport } from "@retinue/engine";
import type { BlockContent } from "mdast";
import { fence, line, list, quoteMarkdown, quoteText, strong, words, write } from "./content.ts";
import { stepBlocks } from "./markdown-steps.ts";
import { durationWords, fileWords, STATUS_WORDS, timeWords, usageWords } from "./wording.ts";

type Run = PlacedRun["run"];

/** Markdown has six levels. Below them, a run's number still shows its place. */
const DEPTHS = [2, 3, 4, 5] as const;

const section = (title: string, blocks: BlockContent[]) =>
  blocks.length > 0 ? [line(strong(title)), ...blocks] : [];

function facts({ run, children }: PlacedRun): BlockContent {
  const { agentVersion: version } = run;
  const lines = [
    `Status: ${STATUS_WORDS[run.status]}${run.reason ? `. ${run.reason}` : ""}`,
    version !== undefined && `Version: ${version < 0 ? `draft, revision ${-version}` : version}`,
    run.model && `Model: ${run.model}`,
    `Started: ${timeWords(run.createdAt)} (${durationWords(run.createdAt, run.endedAt)})`,
    `Usage: ${usageWords(run.usage)}`,
    children.length > 0 && `With subagents: ${usageWords(run.totalUsage)}`,
    run.inputFiles?.length && `Files in: ${fileWords(run.inputFiles)}`,
    run.files?.length && `Files out: ${fileWords(run.files)}`,
  ];
  return list(lines.flatMap((text) => (text ? [[line(words(text))]] : [])));
}

function task(run: Run): BlockContent[] {
  const { prompt, input } = splitInput(run.task ?? "");
  return [
    ...(prompt.trim() ? [quoteText(prompt)] : []),
    ...(input ? [fence(JSON.stringify(input, null, 2), "json")] : []),
  ];
}

function result({ output, text }: Run, citations: Citation[]): BlockContent[] {
  if (output !== undefined) return [fence(JSON.stringify(output, null, 2), "json")];
  return text?.trim() ? [quoteMarkdown(text, citations)] : [];
}

function sources({ citations = [] }: Run): BlockContent[] {
  const items = citations.map((source) => [
    line(words([citationLabel(source), source.url].filter(Boolean).join(": "))),
  ]);
  return items.length > 0 ? [list(items)] : [];
}

function runBlocks(placed: PlacedRun): BlockContent[] {
  const { run, place, children } = placed;
  const { steps = [] } = run;
  const found = steps.flatMap((step) => (step.kind === "call" && step.result?.sources) || []);
  const citations = [...(run.citations ?? []), ...found];
  const titleOf = (numbers: number[], name: string) => `${numbers.join(".")}. ${name}`;
  const childTitles = new Map(children.map(({ id, name }, at) => [id, titleOf([...place, at + 1], name)]));
  const items = steps.map((step) => stepBlocks(step, { citations, childTitles, answer: run.text ?? "" }));
  const isRoot = run.kind === "root";
  return [
    { type: "heading", depth: DEPTHS[place.length - 1] ?? 6, children: [words(titleOf(place, run.name))] },
    facts(placed),
    ...section(isRoot ? "Message" : "Task", task(run)),
    ...section(isRoot ? "Answer" : "Result", result(run, citations)),
    ...section("Sources", sources(run)),
    ...section("Steps", items.length > 0 ? [list(items, true)] : []),
    ...(run.closed ? [line(words("You may not see this run’s steps."))] : []),
  ];
}

export async function* asMarkdown({ head, runs }: RunsToExport): AsyncGenerator<string> {
  yield write([
    { type: "heading", depth: 1, children: [words(head.title)] },
    line(words(`Exported from Retinue on ${timeWords(head.exportedAt)}. In all: ${usageWords(head.usage)}.`)),
  ]);
  for await (const run of runs) yield write(runBlocks(run));
}
