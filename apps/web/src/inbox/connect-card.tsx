import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { api, queries } from "../api/client.ts";
import { ConnectStatus } from "../connections/connect-status.tsx";
import { useConnect } from "../connections/use-connect.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Card } from "./card.tsx";
import { useRefreshInbox } from "./use-inbox.ts";
import type { ConnectionWait } from "./wait.ts";

function titleOf({ need, integrationName, ownerName }: ConnectionWait, hasChoices: boolean): string {
  if (ownerName) return `${ownerName}’s connection to ${integrationName} no longer works`;
  if (need === "renew") return `Your connection to ${integrationName} no longer works`;
  if (need === "pick" && hasChoices) return `Choose a connection to ${integrationName} for this chat`;
  return `Connect your ${integrationName} account`;
}

export function ConnectCard({ wait, conversationId }: { wait: ConnectionWait; conversationId: string }) {
  const { integrationId, need, ownerName, fixed } = wait;
  const refresh = useRefreshInbox();
  const connecting = useConnect(refresh);
  const integration = useQuery(queries.integrations.get.queryOptions({ input: { id: integrationId } }));
  const connections = useQuery(
    queries.connections.list.queryOptions({ input: { integrationId, limit: 200 } }),
  );
  const decide = useMutation({
    mutationFn: (choice: { decision: "retry" | "skip"; connectionId?: string }) =>
      api.connectionRequests.decide({ id: wait.requestId, ...choice }),
    onSuccess: refresh,
  });
  const busy = decide.isPending || decide.isSuccess;
  const choices = (fixed ? [] : (connections.data?.items ?? [])).filter(
    ({ id, problem }) => problem === null && id !== wait.connectionId,
  );
  const renews = need === "renew" && !ownerName;
  const connects = integration.data?.auth.type !== "none" && !(ownerName && fixed);
  const error = decide.error ?? integration.error ?? connections.error;

  function connect() {
    if (!integration.data) return;
    const purpose = renews
      ? { connectionId: wait.connectionId }
      : need === "connect"
        ? {}
        : { conversationId };
    connecting.connect({ integration: integration.data, ...purpose });
  }

  return (
    <Card
      label={`Connect: ${wait.integrationName}`}
      icon={<KeyRound />}
      path={wait.path}
      title={titleOf(wait, choices.length > 0)}
    >
      <p className="text-muted-foreground wrap-anywhere">
        {ownerName
          ? `Ask ${ownerName} to reconnect it, under Library → Connections. The work then goes on by itself.`
          : "The work goes on by itself afterwards. If you skip, the agent does without."}
      </p>
      {choices.length > 0 && (
        <ul className="max-h-56 divide-y overflow-y-auto rounded-md border">
          {choices.map(({ id, name, mine, owner }) => (
            <li key={id} className="flex items-center justify-between gap-3 px-2.5 py-1.5">
              <span className="min-w-0 wrap-anywhere">
                <bdi>{name}</bdi>
                {!mine && <span className="text-muted-foreground text-xs"> · Shared by {owner.name}</span>}
              </span>
              <Button
                size="sm"
                aria-label={`Use ${name}`}
                disabled={busy}
                onClick={() => decide.mutate({ decision: "retry", connectionId: id })}
              >
                Use
              </Button>
            </li>
          ))}
        </ul>
      )}
      <ConnectStatus {...connecting} />
      {error && <ErrorNotice error={error} />}
      <div className="flex flex-wrap gap-2">
        {connects && (
          <Button
            variant={choices.length > 0 && !renews ? "secondary" : "primary"}
            disabled={!integration.data || busy}
            loading={connecting.phase === "starting"}
            onClick={connect}
          >
            {renews ? "Reconnect" : choices.length > 0 || ownerName ? "Connect another account" : "Connect"}
          </Button>
        )}
        {!connects && (
          <Button disabled={busy} onClick={() => decide.mutate({ decision: "retry" })}>
            Try again
          </Button>
        )}
        <Button variant="ghost" disabled={busy} onClick={() => decide.mutate({ decision: "skip" })}>
          Skip
        </Button>
      </div>
    </Card>
  );
}
