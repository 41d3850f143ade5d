import type { Agent, AgentConfig } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { api, hasCode, queries } from "../../api/client.ts";

/** A pinned subagent is left out: no publish changes what it runs. */
function followedBy({ chain, delegation }: Pick<AgentConfig, "chain" | "delegation">): string[] {
  if (chain) return chain.stages.flatMap(({ steps }) => steps.map(({ agentId }) => agentId));
  if (delegation.mode !== "selected") return [];
  return delegation.agents.flatMap(({ id, version }) => (version === undefined ? id : []));
}

async function editable(id: string, signal: AbortSignal): Promise<Agent | null> {
  try {
    const agent = await api.agents.get({ id }, { signal });
    return agent.role === "user" ? null : agent;
  } catch (error) {
    if (hasCode(error, "not_found") || hasCode(error, "not_published")) return null;
    throw error;
  }
}

/** The agents below this one, at any depth of the drafts, whose draft is not live. Each comes before its callers. */
export function useWaitingMembers(lead: Parameters<typeof followedBy>[0] & { id: string }) {
  const direct = followedBy(lead);
  const { data = [] } = useQuery({
    queryKey: [...queries.agents.key(), "waiting members", lead.id, direct],
    gcTime: 0,
    staleTime: 0,
    queryFn({ signal }) {
      const seen = new Set([lead.id]);
      async function among(ids: string[]): Promise<Agent[]> {
        const waiting: Agent[] = [];
        for (const id of ids) {
          if (seen.has(id)) continue;
          seen.add(id);
          const agent = await editable(id, signal);
          if (agent) waiting.push(...(await among(followedBy(agent))));
          if (agent?.hasUnpublishedChanges) waiting.push(agent);
        }
        return waiting;
      }
      return among(direct);
    },
  });
  return data;
}
