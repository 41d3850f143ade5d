import { type Connection, messageOf } from "@retinue/contracts";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { toast } from "sonner";
import { api, queries } from "../api/client.ts";
import { SecretDialog } from "./secret-dialog.tsx";
import { CHANNEL_NAME, RETURN_KEY, SignInOutcome } from "./sign-in-channel.ts";

export type ConnectRequest = {
  integration: Connection["integration"];
  /** The connection to renew. Without it, a new one is made. */
  connectionId?: string;
  /** The chat for which the new connection is picked. */
  conversationId?: string;
};

export function useRefreshConnections(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  return () =>
    Promise.all(
      [queries.connections, queries.integrations, queries.connectionRequests].map((routes) =>
        queryClient.invalidateQueries({ queryKey: routes.key() }),
      ),
    );
}

/** A sign-in takes place in a tab of its own, so that nothing typed in this one is lost. Render `dialog`. */
export function useConnect(onConnected?: (connection: Connection) => unknown) {
  const refresh = useRefreshConnections();
  const [asking, setAsking] = useState<ConnectRequest | null>(null);
  const [phase, setPhase] = useState<"idle" | "starting" | "away">("idle");
  const [error, setError] = useState<string | null>(null);
  const states = useRef(new Set<string | null>());

  function connected(connection: Connection) {
    setAsking(null);
    toast.success(`Connected to ${connection.integration.name}`);
    void refresh();
    onConnected?.(connection);
  }

  const hear = useEffectEvent(({ data }: MessageEvent<unknown>) => {
    const outcome = SignInOutcome.safeParse(data).data;
    if (!outcome || !states.current.has(outcome.state)) return;
    setPhase("idle");
    if ("error" in outcome.result) setError(outcome.result.error);
    else connected(outcome.result.connection);
  });

  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL_NAME);
    channel.onmessage = (event) => hear(event);
    return () => channel.close();
  }, []);

  async function signIn({ integration, ...purpose }: ConnectRequest) {
    // Before any wait, while the browser still counts it as the person's click.
    const tab = window.open();
    if (tab) tab.opener = null;
    setPhase("starting");
    try {
      const url = new URL(
        (await api.connections.startSignIn({ integrationId: integration.id, ...purpose })).url,
      );
      states.current.add(url.searchParams.get("state"));
      setPhase("away");
      if (!tab) sessionStorage.setItem(RETURN_KEY, location.pathname + location.search);
      (tab ?? window).location.href = url.href;
    } catch (cause) {
      tab?.close();
      setPhase("idle");
      setError(messageOf(cause));
    }
  }

  function connect(request: ConnectRequest) {
    setError(null);
    if (request.integration.auth.type === "oauth") void signIn(request);
    else setAsking(request);
  }

  const dialog = asking && (
    <SecretDialog {...asking} onClose={() => setAsking(null)} onConnected={connected} />
  );
  return { connect, phase, error, dialog };
}
