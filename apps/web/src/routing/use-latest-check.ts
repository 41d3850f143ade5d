import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Draft } from "../agents/draft/use-draft.ts";
import { api, queries } from "../api/client.ts";

const POLL_MS = 700;

/** Follows a check while it runs. It is read again after each save, which may have made it stale. */
export function useLatestCheck({ agent: { id, revision } }: Draft) {
  return useQuery({
    queryKey: [...queries.routing.latest.key(), id, revision],
    queryFn: ({ signal }) => api.routing.latest({ id }, { signal }),
    // What was cached may hold a pass that no longer counts.
    staleTime: 0,
    gcTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.check?.outcome === "running" && POLL_MS,
  });
}
