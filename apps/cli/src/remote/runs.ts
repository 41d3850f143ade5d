import { type Conversation, cut, spellOutCitations } from "@retinue/contracts";
import { findAgent } from "./agents.ts";
import { branches } from "./branches.ts";
import { everyPage, patiently } from "./calls.ts";
import type { Api, Connection } from "./connection.ts";
import { duration, json, oneLine, print, printTable, spent, tell } from "./output.ts";

export type RunsOptions = { agent?: string; limit: number; json?: boolean };

async function latestRun(api: Api, chat: Conversation) {
  const messages = await everyPage((page) => api.conversations.messages({ id: chat.id, ...page }));
  const last = messages.at(-1);
  if (!last) return null;
  const unfinished = chat.waitingOnYou ? "waiting" : "running";
  return {
    id: last.runId,
    conversationId: chat.id,
    agentName: last.agentName,
    // Subagents in the background outlast the run that started them.
    status: chat.idle || last.status === "queued" ? last.status : unfinished,
    updatedAt: chat.updatedAt,
    title: chat.title,
  };
}

export async function listRuns({ api }: Connection, options: RunsOptions, stop: AbortSignal): Promise<void> {
  const agentId = options.agent && (await findAgent(api, options.agent)).id;
  const runs = [];
  for (const chat of (await api.conversations.list({ agentId, limit: options.limit })).items) {
    const run = await patiently(() => latestRun(api, chat), stop);
    if (run) runs.push(run);
  }
  if (options.json) return print(json(runs));
  if (runs.length === 0)
    return tell('You have no runs yet. Start one with `retinue run <agent> "<message>"`.');
  printTable(
    ["ID", "STATUS", "WHEN", "AGENT", "CHAT"],
    runs.map(({ id, status, updatedAt, agentName, title }) => [
      id,
      status,
      new Date(updatedAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" }),
      agentName,
      title,
    ]),
  );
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
