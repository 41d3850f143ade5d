import {
  type CallStep,
  type Citation,
  type ModelStep,
  type RunStep,
  spellOutCitations,
} from "@retinue/contracts";
import type { BlockContent } from "mdast";
import { fence, line, quoteMarkdown, quoteText, strong, words } from "./content.ts";
import { durationWords, fileWords, usageWords } from "./wording.ts";

type Context = {
  citations: Citation[];
  /** It stands above the steps, and is not said twice. */
  answer: string;
  /** By id: "1.2 Checker", as in its heading. */
  childTitles: Map<string, string>;
};

const OUTCOMES = {
  open: "under way",
  reply: "",
  failed: "failed",
  aborted: "stopped",
  lost: "lost with its worker",
};

const titled = (title: string, ...facts: (string | false)[]) =>
  line(strong(title), words(["", ...facts.filter(Boolean)].join(" · ")));

function modelStep(step: ModelStep, { citations, answer }: Context): BlockContent[] {
  const title = step.purpose === "summary" ? "Summarised earlier turns" : "Model call";
  const took = durationWords(step.startedAt, step.endedAt);
  const blocks: BlockContent[] = [
    titled(
      title,
      step.model,
      step.isRetry && "retry",
      OUTCOMES[step.outcome],
      took,
      step.outcome === "reply" && usageWords(step.usage),
    ),
  ];
  if (step.fault) blocks.push(quoteText(step.fault.message));
  if (step.reasoning.trim()) blocks.push(line(words("Reasoning:")), quoteMarkdown(step.reasoning, citations));
  if (step.text.trim() && step.text !== answer)
    blocks.push(line(words("Said:")), quoteMarkdown(step.text, citations));
  return blocks;
}

function waits({ approval, question, connection }: CallStep): BlockContent[] {
  return Object.entries({ Approval: approval, Question: question, Connection: connection }).flatMap(
    ([name, wait]) => {
      if (!wait) return [];
      const said = "answer" in wait ? wait.answer : wait.reason;
      const edits = "arguments" in wait && wait.arguments;
      const status = wait.status === "void" ? "withdrawn" : wait.status;
      return [
        line(
          words(
            `${name}: ${status}${edits ? " with edits" : ""} (${durationWords(wait.startedAt, wait.endedAt)})`,
          ),
        ),
        ...(edits ? [fence(JSON.stringify(edits, null, 2), "json")] : []),
        ...(said ? [quoteText(said)] : []),
        ...(wait.files?.length ? [line(words(`Files: ${fileWords(wait.files)}`))] : []),
      ];
    },
  );
}

function callStep(step: CallStep, { citations, childTitles }: Context): BlockContent[] {
  const { result, label, deniedAgent } = step;
  const took = durationWords(step.startedAt, step.endedAt);
  const child = childTitles.get(step.childRunId ?? "");
  if (child) return [titled(`Delegated to ${child}`.trim(), took), ...waits(step)];
  const tool = label ? `${label.integration}: ${label.title}` : step.name;
  return [
    titled(
      `Called ${tool}`.trim(),
      result?.ok === false && "failed",
      deniedAgent !== undefined && `no access to ${deniedAgent}`,
      took,
    ),
    fence(step.arguments, "json"),
    ...waits(step),
    ...(result
      ? [line(words(result.ok ? "Result:" : "Error:")), fence(spellOutCitations(result.text, citations))]
      : []),
  ];
}

export function stepBlocks(step: RunStep, context: Context): BlockContent[] {
  switch (step.kind) {
    case "model":
      return modelStep(step, context);
    case "call":
      return callStep(step, context);
    case "note":
      return [
        titled(`${step.from === "sibling" ? "Broadcast" : "Note"} from ${step.fromName}`.trim()),
        quoteText(step.text),
      ];
    case "notice":
      return [titled(step.about === "limit" ? "Limit" : "Notice", step.text)];
  }
}
