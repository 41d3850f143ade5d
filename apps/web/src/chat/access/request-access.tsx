import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, hasCode, queries } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Input } from "../../ui/input.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";

const POLL_MS = 3000;

/** Whether the person may use an agent. It watches for a grant, which no event of the chat announces. */
export function useAgentAccess(agentId: string) {
  return useQuery(
    queries.sharing.access.queryOptions({
      input: { id: agentId },
      refetchInterval: ({ state }) => !state.data?.canUse && !hasCode(state.error, "not_found") && POLL_MS,
    }),
  );
}

/** The way to an agent that the person may not use: asking, and then what became of the request. */
export function RequestAccess({ agentId }: { agentId: string }) {
  const access = useAgentAccess(agentId);
  const [note, setNote] = useState("");
  const request = useMutation({
    async mutationFn() {
      await api.accessRequests.create({ id: agentId, note });
      await access.refetch();
    },
    onSuccess: () => setNote(""),
  });

  if (hasCode(access.error, "not_found")) {
    return <p className="text-muted-foreground">This agent is no longer available.</p>;
  }
  if (!access.data) {
    return access.error ? (
      <ErrorNotice error={access.error} onRetry={access.refetch} />
    ) : (
      <Skeleton className="h-8" />
    );
  }
  const { canUse, request: standing } = access.data;
  if (canUse) return null;
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (!request.isPending) request.mutate();
      }}
    >
      <p role="status" className="text-muted-foreground">
        {standing === "pending" && "Access requested. The agent's owners have it in their inbox."}
        {standing === "declined" && "Your request was declined. You can ask again, and say why you need it."}
        {standing === null && "The agent's owners decide who may use it."}
      </p>
      {standing !== "pending" && (
        <div className="flex flex-wrap gap-2">
          <Input
            dir="auto"
            aria-label="Note to the owners"
            placeholder="Why you need it (optional)"
            maxLength={500}
            className="w-auto! min-w-0 grow basis-48"
            value={note}
            onChange={(event) => setNote(event.target.value)}
          />
          <Button type="submit" variant="primary" loading={request.isPending}>
            Request access
          </Button>
        </div>
      )}
      {request.error && <ErrorNotice error={request.error} />}
    </form>
  );
}
