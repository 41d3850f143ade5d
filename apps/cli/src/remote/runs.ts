import { cut, type RunStatus, type RunSummary, spellOutCitations } from "@retinue/contracts";
import { asTyped } from "../installation/advice.ts";
import { findAgent } from "./agents.ts";
import { branches } from "./branches.ts";
import { everyPage } from "./calls.ts";
import type { Connection } from "./connection.ts";
import { duration, json, oneLine, print, spent, table, tell } from "./output.ts";

export type RunsOptions = { agent?: string; status?: RunStatus; limit: number; json?: boolean };

function rowOf({ id, status, createdAt, agentName, task, title }: RunSummary): string[] {
  const when = new Date(createdAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
  return [id, status, when, agentName, cut(oneLine(task || title), 60)];
}

export async function listRuns({ api }: Connection, options: RunsOptions): Promise<void> {
  const { agent, status, limit } = options;
  const agentId = agent && (await findAgent(api, agent)).id;
  const runs = await everyPage((page) => api.runs.list({ agentId, status, ...page }), limit);
  if (options.json) print(json(runs));
  else if (runs.length > 0) print(table(["ID", "STATUS", "STARTED", "AGENT", "TASK"], runs.map(rowOf)));
  else if (agent || status) tell("None of your runs matches.");
  else tell(asTyped('You have no runs yet. Start one with `retinue run <agent> "<message>"`.'));
}

export async function showRun({ api }: Connection, id: string, options: RunsOptions): Promise<void> {
  const run = await api.runs.get({ id });
  if (options.json) return print(json(run));
  for (const { node, prefix } of branches(run)) {
    const time = node.endedAt && duration(Date.parse(node.endedAt) - Date.parse(node.createdAt));
    const facts = [node.name, node.status, time, spent(node.totalUsage), node.reason ?? cut(node.task, 60)];
    print(prefix + oneLine(facts.filter(Boolean).join(" · ")));
  }
  if (run.text) print(`\n${spellOutCitations(run.text, run.citations)}`);
  if (run.files.length > 0) print(`\nFiles: ${run.files.map(({ name }) => oneLine(name)).join(", ")}`);
}
