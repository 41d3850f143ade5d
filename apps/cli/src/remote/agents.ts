import { type AgentSummary, cut, RetinueError } from "@retinue/contracts";
import { everyPage } from "./calls.ts";
import type { Api, Connection } from "./connection.ts";
import { json, print, table, tell } from "./output.ts";

function comparable(name: string): string {
  return name.normalize().trim().toLowerCase();
}

/** By id, or by name in any case. */
export async function findAgent(api: Api, wanted: string): Promise<AgentSummary> {
  const agents = await everyPage((page) => api.agents.list(page));
  const exact = agents.filter(({ id, name }) => id === wanted || name === wanted);
  const found =
    exact.length > 0 ? exact : agents.filter(({ name }) => comparable(name) === comparable(wanted));
  const [agent] = found;
  if (!agent)
    throw new RetinueError("not_found", `You have no agent "${wanted}". \`retinue agents\` lists yours.`);
  if (found.length === 1) return agent;
  const ids = found.map(({ id }) => id).join(", ");
  throw new RetinueError("invalid_input", `Several agents are named "${wanted}". Give an id: ${ids}.`);
}

export async function listAgents({ api, url }: Connection, options: { json?: boolean }): Promise<void> {
  const agents = await everyPage((page) => api.agents.list(page));
  if (options.json) return print(json(agents));
  if (agents.length === 0) return tell(`You have no agents yet. Make one at ${url}/agents.`);
  const rows = agents.map(({ id, name, version, description }) => [
    id,
    name,
    `${version ?? "draft"}`,
    cut(description, 80),
  ]);
  print(table(["ID", "NAME", "VERSION", "DESCRIPTION"], rows));
}
