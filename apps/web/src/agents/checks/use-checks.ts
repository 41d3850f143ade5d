import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, queries } from "../../api/client.ts";
import type { Draft } from "../draft/use-draft.ts";

/** Under the agents' key, so that whatever publishes or deletes an agent refreshes these too. */
const FINDINGS = [...queries.agents.key(), "findings"];

export function useRefreshFindings(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: FINDINGS });
}

/** The server judges the stored draft, so it is asked again at each saved revision. */
function useFindings<Found>({ agent }: Draft, what: string, read: (signal: AbortSignal) => Promise<Found>) {
  return useQuery({
    queryKey: [...FINDINGS, what, agent.id, agent.revision],
    queryFn: ({ signal }) => read(signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function useChecks(draft: Draft) {
  const queryClient = useQueryClient();
  // A share or a connection mends a check without a new revision, from anywhere on the page.
  useEffect(
    () =>
      queryClient.getMutationCache().subscribe((event) => {
        if (event.type === "updated" && event.action.type === "success")
          void queryClient.invalidateQueries({ queryKey: FINDINGS }, { cancelRefetch: false });
      }),
    [queryClient],
  );
  return useFindings(draft, "checks", (signal) => api.checks.list({ id: draft.agent.id }, { signal }));
}

export function useTeamMap(draft: Draft) {
  return useFindings(draft, "team", (signal) => api.checks.team({ id: draft.agent.id }, { signal }));
}
