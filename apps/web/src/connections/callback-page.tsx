"use client";

import { type Connection, messageOf } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { AccountCard } from "../account/account-card.tsx";
import { api, hasCode } from "../api/client.ts";
import { pinWorkspace, tabWorkspace } from "../api/tab-workspace.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Spinner } from "../ui/spinner.tsx";
import { CHANNEL_NAME, RETURN_KEY, type SignInOutcome } from "./sign-in-channel.ts";

function tell(outcome: SignInOutcome): void {
  const channel = new BroadcastChannel(CHANNEL_NAME);
  channel.postMessage(outcome);
  channel.close();
}

async function finishSignIn(): Promise<Connection> {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { state = "", code, iss, error, error_description: errorDescription } = query;
  pinWorkspace(/^\w+(?=\.)/.exec(state)?.slice() ?? []);
  try {
    const connection = await api.connections.finishSignIn({ state, code, iss, error, errorDescription });
    tell({ state, result: { connection } });
    return connection;
  } catch (cause) {
    if (!hasCode(cause, "unauthenticated")) tell({ state, result: { error: messageOf(cause) } });
    throw cause;
  }
}

function goBack(): void {
  const path = sessionStorage.getItem(RETURN_KEY);
  sessionStorage.removeItem(RETURN_KEY);
  if (path) location.replace(path);
  else window.close();
}

/** Where an authorization server sends the browser back to. */
export function CallbackPage() {
  const { mutate, data: connection, error } = useMutation({ mutationFn: finishSignIn, onSuccess: goBack });
  const started = useRef(false);
  useEffect(() => {
    if (!started.current) mutate();
    started.current = true;
  }, [mutate]);

  if (!connection && !error) {
    return (
      <AccountCard title="Connecting">
        <Spinner label="Connecting" className="self-center" />
      </AccountCard>
    );
  }
  if (hasCode(error, "unauthenticated")) {
    const next = location.pathname + location.search;
    return (
      <AccountCard title="One more step" description="Sign in to Retinue to finish connecting.">
        <Button asChild variant="primary">
          <a href={`/sign-in?${new URLSearchParams({ next })}`}>Sign in</a>
        </Button>
      </AccountCard>
    );
  }
  const connections = `/library/connections?${new URLSearchParams({ workspace: tabWorkspace() ?? "" })}`;
  return (
    <AccountCard title={connection ? "Connected" : "Not connected"}>
      {connection ? (
        <Notice tone="success">{connection.integration.name} is connected. You can close this tab.</Notice>
      ) : (
        <ErrorNotice error={error} onRetry={hasCode(error, "unavailable") ? mutate : undefined} />
      )}
      <Button
        variant="primary"
        onClick={() => {
          const returns = sessionStorage.getItem(RETURN_KEY) !== null;
          goBack();
          // A browser closes only some tabs on a page's word.
          if (!returns && !window.closed) location.replace(connections);
        }}
      >
        Back to Retinue
      </Button>
    </AccountCard>
  );
}
