import type { IntegrationSummary } from "@retinue/contracts";
import { useInfiniteQuery, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, queries } from "../api/client.ts";
import { PAGING, readEveryPage } from "../api/paging.ts";

export function useIntegrationList(search: string) {
  return useInfiniteQuery(
    queries.integrations.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ search: search.trim() || undefined, cursor }),
      ...PAGING,
    }),
  );
}

export function useIntegration(id: string) {
  return useQuery(queries.integrations.get.queryOptions({ input: { id }, gcTime: 0 }));
}

/** The person's own connections and the shared ones. One request serves every integration on the page. */
export function useConnectionsTo({ id, auth }: IntegrationSummary) {
  return useQuery({
    queryKey: [...queries.connections.key(), "every one"],
    enabled: auth.type !== "none",
    queryFn: ({ signal }) => readEveryPage((query) => api.connections.list(query, { signal })),
    select: (all) => all.filter((connection) => connection.integration.id === id),
  });
}

/** A change to an integration reaches its actions and its connections too. */
export function useRefreshIntegrations(): () => Promise<unknown> {
  const client = useQueryClient();
  return () =>
    Promise.all(
      [queries.integrations.key(), queries.actions.key(), queries.connections.key()].map((queryKey) =>
        client.invalidateQueries({ queryKey }),
      ),
    );
}
