import { DEMO_TEAM } from "@retinue/contracts";
import { z } from "zod";
import { parseJson } from "../json.ts";
import { type Conversation, lastCalls, nameOf, subjectOf, type Turn } from "./conversation.ts";
import { POLICY, SEE_REPORT, TOTALS } from "./specialist.ts";

const [checker, advisor] = DEMO_TEAM.specialists;
const TASKS = [
  {
    name: checker.name,
    prompt: `Total the invoices in the attached file by vendor, find the duplicates, and write ${TOTALS.report}.`,
  },
  {
    name: advisor.name,
    prompt: `Check the invoices in the attached file against the expense policy, and write ${POLICY.report}.`,
  },
];

const RosterLine = z.object({ id: z.string(), name: z.string() });
const Result = z.object({
  run_id: z.string().optional(),
  status: z.string(),
  reason: z.string().nullish(),
  text: z.string().default(""),
  files: z.array(z.string()).default([]),
});
type Result = z.infer<typeof Result>;

const REPORT = /<subagent_report>(.*?)<\/subagent_report>/gs;
const ENDED = new Set(["completed", "error", "timeout", "cancelled"]);
const FINDINGS_HEAD = "| Invoice |";

/** Delegates to both specialists at once, then answers from what they return. */
export function leadTurn(conversation: Conversation): Turn {
  const { messages } = conversation;
  const reported = messages.at(-1)?.content.startsWith("<subagent_report>");
  if (reported || lastCalls(conversation).some(({ name }) => name === "invoke_agent")) {
    return { text: answer(resultsOf(conversation)) };
  }

  const subject = subjectOf(conversation);
  if (!("path" in subject)) return subject;

  const block = /<available_subagents>\n(.*)\n<\/available_subagents>/s.exec(messages[0]?.content ?? "")?.[1];
  const roster = (block ?? "")
    .split("\n")
    .flatMap((line) => RosterLine.safeParse(parseJson(line)).data ?? []);
  const tasks = TASKS.map((task) => ({ ...task, id: roster.find(({ name }) => name === task.name)?.id }));
  const missing = tasks.filter(({ id }) => !id).map(({ name }) => name);
  if (missing.length > 0) {
    return {
      text: `My script needs ${missing.join(" and ")}, which I cannot call. In my editor, add what is missing under Subagents, and publish.`,
    };
  }
  return {
    text: `${subject.remark}I will hand ${nameOf(subject.path)} to ${checker.name} and ${advisor.name}, who can work on it side by side.`,
    calls: tasks.map(({ id, prompt }) => ({
      name: "invoke_agent",
      arguments: { agent_id: id, prompt, artifacts: [subject.path] },
    })),
  };
}

/** Those of the latest delegation, in call order. One that went to the background ends in a later report. */
function resultsOf({ messages }: Conversation): Result[] {
  const at = messages.findLastIndex((turn) =>
    turn.tool_calls.some((call) => call.function.name === "invoke_agent"),
  );
  const later = messages.slice(at + 1);
  const reports = later
    .flatMap(({ content }) => [...content.matchAll(REPORT)])
    .flatMap(([, json = ""]) => Result.safeParse(parseJson(json)).data ?? []);
  return later.slice(0, TASKS.length).map(({ content }) => {
    const result = Result.safeParse(parseJson(content)).data;
    if (!result) return { status: "error", reason: content, text: "", files: [] };
    return reports.findLast((report) => report.run_id === result.run_id) ?? result;
  });
}

function answer(results: Result[]): string {
  if (results.some(({ status }) => !ENDED.has(status))) {
    return "The review is going on in the background. I will answer once both specialists have reported.";
  }
  // A set, since both say the same about a file that cannot be read.
  const blocks = new Set<string>();
  const findings: string[] = [];
  for (const [index, { status, reason, text }] of results.entries()) {
    if (status !== "completed") {
      const what = status === "cancelled" ? "was stopped" : "did not finish";
      blocks.add(`**${TASKS[index]?.name} ${what}**, so its part is missing. ${reason ?? ""}`.trim());
    } else {
      for (const block of text.split("\n\n")) {
        if (block.startsWith(FINDINGS_HEAD))
          findings.push(...block.split("\n").slice(findings.length > 0 ? 2 : 0));
        else if (!block.startsWith(SEE_REPORT)) blocks.add(block);
      }
    }
  }
  if (findings.length > 0) blocks.add(`### What needs attention\n\n${findings.join("\n")}`);
  const reports = results.flatMap(({ files }) => files.map(nameOf));
  if (reports.length > 0) {
    blocks.add(
      `${SEE_REPORT} ${reports.join(" and ")}. My words are scripted; the figures were computed from the file.`,
    );
  }
  return [...blocks].join("\n\n");
}
