import { type AccessRequest, TRIGGER_LIMITS } from "@retinue/contracts";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useMemo } from "react";
import { api, queries } from "../api/client.ts";
import { type PausedTrigger, pausesToTell } from "./paused-triggers.ts";
import { type Wait, withoutRepeats } from "./wait.ts";

type InboxWait = Wait & { conversationId: string; conversationTitle: string; createdAt: string };

const POLLED = {
  input: { status: "pending", limit: 200 },
  refetchInterval: 5000,
  // The count in the tab's title matters most when the tab is hidden.
  refetchIntervalInBackground: true,
} as const;

/** Nothing stands still for want of an answer to these, so they are read less often. */
const PAUSES_POLL_MS = 30_000;

export type InboxContent = {
  waits: InboxWait[];
  accessRequests: AccessRequest[];
  pausedTriggers: PausedTrigger[];
};

/** What waits on the person, in their chats and for their agents and triggers. `content` is undefined until it has loaded. */
export function useInbox() {
  const approvals = useQuery(queries.approvals.list.queryOptions(POLLED));
  const questions = useQuery(queries.questions.list.queryOptions(POLLED));
  const connections = useQuery(queries.connectionRequests.list.queryOptions(POLLED));
  const requests = useQuery(queries.accessRequests.list.queryOptions(POLLED));
  const pauses = useQuery({
    queryKey: [...queries.triggers.list.key(), "pauses"],
    queryFn: async ({ signal }) =>
      pausesToTell(
        (await api.triggers.list({ paused: true, limit: TRIGGER_LIMITS.perWorkspace }, { signal })).items,
      ),
    refetchInterval: PAUSES_POLL_MS,
    refetchIntervalInBackground: true,
  });
  const content = useMemo((): InboxContent | undefined => {
    if (!approvals.data || !questions.data || !connections.data || !requests.data || pauses.isPending)
      return undefined;
    const waits: InboxWait[] = [
      ...approvals.data.items.map((item) => ({ ...item, kind: "approval" as const, callId: item.id })),
      ...questions.data.items.map((item) => ({ ...item, kind: "question" as const, callId: item.id })),
      ...connections.data.items.map((item) => ({ ...item, kind: "connection" as const, requestId: item.id })),
    ];
    waits.sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.callId.localeCompare(b.callId));
    return {
      waits: withoutRepeats(waits),
      accessRequests: requests.data.items,
      pausedTriggers: pauses.data ?? [],
    };
  }, [approvals.data, questions.data, connections.data, requests.data, pauses.data, pauses.isPending]);
  return {
    content,
    count: content ? content.waits.length + content.accessRequests.length + content.pausedTriggers.length : 0,
    hasMore: [approvals, questions, connections, requests].some(({ data }) => data?.nextCursor),
    error: approvals.error ?? questions.error ?? connections.error ?? requests.error ?? pauses.error,
  };
}

/** Reloads the inbox and the chats' marks, for a caller that knows they have changed. */
export function useRefreshInbox(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return useCallback(
    () =>
      Promise.all(
        [
          queries.approvals,
          queries.questions,
          queries.connectionRequests,
          queries.accessRequests,
          queries.conversations,
          queries.triggers,
        ].map((routes) => queryClient.invalidateQueries({ queryKey: routes.key() })),
      ),
    [queryClient],
  );
}
