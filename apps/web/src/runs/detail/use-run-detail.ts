import type { RunStep } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, queries } from "../../api/client.ts";

/** A model's words arrive without events, so a working run is also asked for by the clock. */
const WORKING_REFRESH_MS = 1000;
/** However busy its tree is, a run is fetched no more often than this. */
const NEWS_PAUSE_MS = 250;

export function useRunDetail(runId: string, lastEventId: number) {
  const query = useQuery(
    queries.steps.detail.queryOptions({
      input: { id: runId },
      staleTime: 0,
      refetchInterval: ({ state }) => state.data?.status === "running" && !state.error && WORKING_REFRESH_MS,
    }),
  );
  const { isFetching, refetch } = query;
  const [fetchedFor, setFetchedFor] = useState(lastEventId);
  const [resting, setResting] = useState(false);
  // News that comes during a fetch may have been missed by it, so one more follows.
  useEffect(() => {
    if (fetchedFor === lastEventId || isFetching || resting) return;
    setFetchedFor(lastEventId);
    setResting(true);
    void refetch().then(() => setTimeout(() => setResting(false), NEWS_PAUSE_MS));
  }, [fetchedFor, lastEventId, isFetching, resting, refetch]);
  return query;
}

/** The list holds the start of long texts. The rest is fetched once the step is opened, and as it changes. */
export function useWholeStep(runId: string, step: RunStep, open: boolean) {
  const wanted = open && step.shortened === true;
  const { data, error, refetch } = useQuery({
    queryKey: [...queries.steps.get.key(), runId, step],
    queryFn: ({ signal }) => api.steps.get({ id: runId, step: step.id }, { signal }),
    enabled: wanted,
    staleTime: Number.POSITIVE_INFINITY,
    placeholderData: (earlier) => earlier,
    refetchInterval: step.kind === "model" && step.endedAt === null && WORKING_REFRESH_MS,
  });
  return {
    whole: (wanted && data) || step,
    loading: wanted && !data && !error,
    error: wanted && error,
    refetch,
  };
}
