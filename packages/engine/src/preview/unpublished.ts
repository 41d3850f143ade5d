import { type AgentConfig, RetinueError, type UnpublishedSubagent } from "@retinue/contracts";
import { type Actor, callableAgents, getAgent, readDraft, versionConfig } from "@retinue/workspace";

type Target = { id: string; version?: number | undefined };

async function targetsOf(actor: Actor, { delegation }: AgentConfig): Promise<Target[]> {
  if (delegation.mode !== "any") return delegation.mode === "selected" ? delegation.agents : [];
  return (await callableAgents(actor, "any")).map(({ id }) => ({ id }));
}

async function agentInSight(actor: Actor, id: string) {
  try {
    return await getAgent(actor, id);
  } catch (error) {
    if (error instanceof RetinueError && ["not_found", "not_published"].includes(error.code)) return null;
    throw error;
  }
}

/** Nearest first. It goes through the agents that the person may use, and names those that they may edit. */
export async function unpublishedSubagents(actor: Actor, id: string): Promise<UnpublishedSubagent[]> {
  const found: UnpublishedSubagent[] = [];
  const seen = new Set<string>();
  const callers = [{ config: (await readDraft(actor, id)).draft, through: [] as string[] }];
  for (const { config, through } of callers) {
    for (const target of await targetsOf(actor, config)) {
      const key = `${target.id}/${target.version}`;
      if (target.id === id || seen.has(key)) continue;
      seen.add(key);
      const agent = await agentInSight(actor, target.id);
      if (!agent) continue;
      const { name, icon } = agent;
      const version = agent.version && (target.version ?? agent.version);
      if (agent.role !== "user" && (agent.hasUnpublishedChanges || version !== agent.version)) {
        const pinned = version !== null && target.version !== undefined;
        found.push({ id: agent.id, name, icon, version, pinned, through });
      }
      if (version === null) continue;
      callers.push({ config: await versionConfig(actor, agent.id, version), through: [...through, name] });
    }
  }
  return found;
}
