import type { AgentSummary } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { api, queries } from "../../api/client.ts";

/** Every page of the list, so that an id which is missing from it is known to be deleted or out of reach. */
export function useAllAgents() {
  return useQuery({
    queryKey: [...queries.agents.list.key(), "every page"],
    // A list cached before an agent was made would show that agent as deleted.
    gcTime: 0,
    async queryFn({ signal }) {
      const agents: AgentSummary[] = [];
      let cursor: string | undefined;
      do {
        const page = await api.agents.list({ cursor, limit: 200 }, { signal });
        agents.push(...page.items);
        cursor = page.nextCursor ?? undefined;
      } while (cursor);
      return agents;
    },
  });
}
