"use client";

import type { IntegrationSummary } from "@retinue/contracts";
import { ConnectButton } from "../connections/connect-button.tsx";
import { Badge } from "../ui/badge.tsx";
import { Notice } from "../ui/notice.tsx";
import { useConnectionsTo, useRefreshIntegrations } from "./use-integrations.ts";

/** Null while it is not known. `stale` is a connection of theirs that a new sign-in would mend. */
function useOwnSignIn(integration: IntegrationSummary) {
  const { data } = useConnectionsTo(integration);
  if (integration.auth.type === "none") return { needed: false, stale: undefined };
  if (!data) return null;
  const own = data.filter((connection) => connection.mine);
  const usual = own.find((connection) => connection.isDefault) ?? own[0];
  return { needed: usual?.problem !== null, stale: usual };
}

export function StateBadge({ integration }: { integration: IntegrationSummary }) {
  const signIn = useOwnSignIn(integration);
  if (integration.problem) return <Badge tone="danger">Down</Badge>;
  if (!signIn) return null;
  if (signIn.needed) return <Badge tone="warning">Needs your sign-in</Badge>;
  if (integration.toolCount === 0) return <Badge>Empty</Badge>;
  // An HTTP API is never called just to see whether it answers.
  return <Badge tone="success">{integration.kind === "http" ? "Ready" : "Working"}</Badge>;
}

export function SignInNotice({ integration }: { integration: IntegrationSummary }) {
  const signIn = useOwnSignIn(integration);
  const refresh = useRefreshIntegrations();
  if (!signIn?.needed) return null;
  const listsAfter = integration.kind === "mcp" && integration.toolCount === 0;
  return (
    <Notice
      action={
        <ConnectButton integration={integration} connectionId={signIn.stale?.id} onConnected={refresh} />
      }
    >
      {signIn.stale?.problem ??
        (listsAfter
          ? `Connect your account to see the tools of ${integration.name}.`
          : `Connect your account, so that agents can use ${integration.name} for you.`)}
    </Notice>
  );
}
