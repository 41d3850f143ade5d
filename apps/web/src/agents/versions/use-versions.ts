import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, queries } from "../../api/client.ts";
import { readEveryPage } from "../../api/paging.ts";

/** Newest first. `live` is the version that the page knows to be live: when it moves, the list is read again. */
export function useVersions(id: string, live: number | null) {
  return useQuery({
    queryKey: [...queries.versions.list.key(), id, live],
    queryFn: ({ signal }) => readEveryPage((page) => api.versions.list({ ...page, id }, { signal })),
    placeholderData: (previous) => previous,
  });
}

/** A version's config never changes. */
export function useVersionConfig(id: string, number: number | null) {
  return useQuery(
    queries.versions.get.queryOptions({
      input: number === null ? skipToken : { id, number },
      select: (version) => version.config,
      staleTime: Number.POSITIVE_INFINITY,
    }),
  );
}

export function useRefreshAgents(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  const keys = [queries.agents.key(), queries.versions.list.key(), queries.versions.deleted.key()];
  return () => Promise.all(keys.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
}
