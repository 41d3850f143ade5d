import type { AccessRequest } from "@retinue/contracts";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useMemo } from "react";
import { queries } from "../api/client.ts";
import { type Wait, withoutRepeats } from "./wait.ts";

type InboxWait = Wait & { conversationId: string; conversationTitle: string; createdAt: string };

const POLLED = {
  input: { status: "pending", limit: 200 },
  refetchInterval: 5000,
  // The count in the tab's title matters most when the tab is hidden.
  refetchIntervalInBackground: true,
} as const;

export type InboxContent = { waits: InboxWait[]; accessRequests: AccessRequest[] };

/** What waits on the person, in their chats and for their agents. `content` is undefined until it has loaded. */
export function useInbox() {
  const approvals = useQuery(queries.approvals.list.queryOptions(POLLED));
  const questions = useQuery(queries.questions.list.queryOptions(POLLED));
  const connections = useQuery(queries.connectionRequests.list.queryOptions(POLLED));
  const requests = useQuery(queries.accessRequests.list.queryOptions(POLLED));
  const content = useMemo((): InboxContent | undefined => {
    if (!approvals.data || !questions.data || !connections.data || !requests.data) return undefined;
    const waits: InboxWait[] = [
      ...approvals.data.items.map((item) => ({ ...item, kind: "approval" as const, callId: item.id })),
      ...questions.data.items.map((item) => ({ ...item, kind: "question" as const, callId: item.id })),
      ...connections.data.items.map((item) => ({ ...item, kind: "connection" as const, requestId: item.id })),
    ];
    waits.sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.callId.localeCompare(b.callId));
    return { waits: withoutRepeats(waits), accessRequests: requests.data.items };
  }, [approvals.data, questions.data, connections.data, requests.data]);
  return {
    content,
    count: content ? content.waits.length + content.accessRequests.length : 0,
    hasMore: [approvals, questions, connections, requests].some(({ data }) => data?.nextCursor),
    error: approvals.error ?? questions.error ?? connections.error ?? requests.error,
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
        ].map((routes) => queryClient.invalidateQueries({ queryKey: routes.key() })),
      ),
    [queryClient],
  );
}
