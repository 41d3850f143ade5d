import {
  type Chain,
  type ChainPlace,
  type Citation,
  chainProblems,
  type JsonObject,
  stageTitle,
} from "@retinue/contracts";
import { citationsOf } from "../thread/citations.ts";
import type { Thread } from "../thread/entries.ts";
import {
  type ChainFile,
  type ChainProgress,
  chainProgress,
  completed,
  latestFiles,
  readReport,
} from "./progress.ts";
import { fillStep, stageText } from "./variables.ts";

export type StepCall = { agent_id: string; prompt: string; input: JsonObject | undefined; chain: ChainPlace };

export type ChainMove =
  | { move: "call"; calls: StepCall[] }
  | { move: "answer"; text: string; output: unknown; files: ChainFile[]; citations: Citation[] }
  | { move: "fail"; reason: string };

const ONLY_FILES = "Work on these files.";

function callStage(chain: Chain, stage: number, progress: ChainProgress): ChainMove | null {
  const { name = "", steps = [] } = chain.stages[stage] ?? {};
  const done = completed(progress, stage).map(({ step }) => step);
  const cannotStart = (problem: string): ChainMove => ({
    move: "fail",
    reason: `${stageTitle(name, stage)}, could not start. ${problem}`,
  });
  const calls: StepCall[] = [];
  for (const [index, step] of steps.entries()) {
    if (done.includes(index)) continue;
    const task = fillStep(chain, stage, step, progress);
    if ("problem" in task) return cannotStart(task.problem);
    const isEmpty = !task.prompt.trim() && !task.input;
    if (isEmpty && progress.uploads.length === 0) return cannotStart("A step's variables are all empty.");
    calls.push({
      agent_id: step.agentId,
      prompt: isEmpty ? ONLY_FILES : task.prompt,
      input: task.input,
      chain: { stage, step: index, stages: chain.stages.length, name },
    });
  }
  return calls.length > 0 ? { move: "call", calls } : null;
}

function answer(chain: Chain, progress: ChainProgress, runId: string): ChainMove {
  const all = completed(progress);
  const last = completed(progress, chain.stages.length - 1);
  const text = stageText(last);
  const entries = all.map(({ entry }) => ({ ...entry, runId }));
  return {
    move: "answer",
    text,
    output: last.length === 1 ? last[0]?.output : undefined,
    files: latestFiles(all.flatMap(({ files }) => files)),
    citations: citationsOf(entries, runId, text),
  };
}

/** A step's own call that the person retried reports to the chat's agent. A chain has no model to word that, so it passes it on. */
function relayReports(thread: Thread, runId: string): ChainMove {
  const reports = thread.flatMap((entry) =>
    entry.runId === runId && entry.type === "input" && entry.source === "report" ? [readReport(entry)] : [],
  );
  const text = reports.map(({ agent, failure, text }) => `## ${agent}\n\n${failure ?? text}`).join("\n\n");
  return { move: "answer", text, output: undefined, files: [], citations: citationsOf(thread, runId, text) };
}

/** What a chain does where an agent would call its model. `resumes` are the ended runs whose work it goes on with. */
export function nextMove(chain: Chain, thread: Thread, runId: string, resumes: string[] = []): ChainMove {
  const progress = chainProgress(thread, [...resumes, runId]);
  if (!progress) return relayReports(thread, runId);

  // A fault in a late stage is told before the early ones have cost anything.
  const [problem] = chainProblems(chain);
  if (problem)
    return { move: "fail", reason: `${problem} An editor of the chain can mend that under Stages.` };

  const failed = progress.results.filter(({ calledBy, failure }) => calledBy === runId && failure !== null);
  if (failed[0]) {
    const reasons = failed.map(({ agent, failure }) => (agent ? `${agent}: ${failure}` : failure));
    const title = stageTitle(failed[0].name, failed[0].stage);
    return { move: "fail", reason: `${title}, failed. ${[...new Set(reasons)].join(" ")}` };
  }

  for (const stage of chain.stages.keys()) {
    const move = callStage(chain, stage, progress);
    if (move) return move;
  }
  return answer(chain, progress, runId);
}
