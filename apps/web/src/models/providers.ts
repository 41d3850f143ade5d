import { useQuery, useQueryClient } from "@tanstack/react-query";
import { queries } from "../api/client.ts";

export function useProviders() {
  return useQuery(queries.providers.list.queryOptions({ select: (page) => page.items }));
}

/** A change to a provider can also move the workspace's default model, and which agents are on the demo. */
export function useRefreshModels(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  const keys = [queries.providers.key(), queries.workspace.me.key(), queries.agents.key()];
  return () => Promise.all(keys.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
}
