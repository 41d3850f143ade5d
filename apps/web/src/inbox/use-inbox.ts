import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useCallback, useMemo } from "react";
import { queries } from "../api/client.ts";
import type { Wait } from "./wait.ts";

export type InboxItem = Wait & { conversationId: string; conversationTitle: string; createdAt: string };

const POLLED = {
  input: { status: "pending", limit: 200 },
  refetchInterval: 5000,
  // The count in the tab's title matters most when the tab is hidden.
  refetchIntervalInBackground: true,
} as const;

/** What waits on the person in all their chats, oldest first. `items` is undefined until it has loaded. */
export function useInbox() {
  const approvals = useQuery(queries.approvals.list.queryOptions(POLLED));
  const questions = useQuery(queries.questions.list.queryOptions(POLLED));
  const items = useMemo(() => {
    if (!approvals.data || !questions.data) return undefined;
    const all: InboxItem[] = [
      ...approvals.data.items.map((item) => ({ ...item, kind: "approval" as const, callId: item.id })),
      ...questions.data.items.map((item) => ({ ...item, kind: "question" as const, callId: item.id })),
    ];
    return all.sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.callId.localeCompare(b.callId));
  }, [approvals.data, questions.data]);
  return {
    items,
    hasMore: Boolean(approvals.data?.nextCursor ?? questions.data?.nextCursor),
    error: approvals.error ?? questions.error,
  };
}

/** Reloads the inbox and the chats' marks, for a caller that knows they have changed. */
export function useRefreshInbox(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return useCallback(
    () =>
      Promise.all(
        [queries.approvals, queries.questions, queries.conversations].map((routes) =>
          queryClient.invalidateQueries({ queryKey: routes.key() }),
        ),
      ),
    [queryClient],
  );
}
