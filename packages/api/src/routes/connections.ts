import type { Connection } from "@retinue/contracts";
import { retryConnectionWaits } from "@retinue/engine";
import {
  type Actor,
  type Connected,
  type Credentials,
  connectWithSecret,
  finishSignIn,
  type IntegrationRecord,
  listConnections,
  managedIntegration,
  replaceHeaderSecret,
  revokeConnection,
  startSignIn,
  testConnection,
  updateConnection,
} from "@retinue/workspace";
import { route } from "./builders.ts";

async function attempt(actor: Actor, integration: IntegrationRecord, credentials: Credentials) {
  const { tryIntegration } = await import("@retinue/tools");
  return tryIntegration(actor, integration, credentials);
}

function letRunsGoOn({ services, workspaceId }: Actor, { id, integration, owner }: Connection) {
  const whose = { userId: owner.id, connectionId: id };
  return retryConnectionWaits(services, { workspaceId, integrationId: integration.id, ...whose });
}

/** A server behind a sign-in shows its tools only now. Failing to read them does not undo the connection. */
async function afterConnecting(actor: Actor, { connection, integration, credentials }: Connected) {
  await letRunsGoOn(actor, connection);
  const manages = await managedIntegration(actor, integration.id).then(Boolean, () => false);
  if (integration.kind === "mcp" && (manages || integration.tools.length === 0)) {
    const { refreshTools } = await import("@retinue/tools");
    await refreshTools(actor, integration, credentials).catch((error: unknown) =>
      actor.services.log.warn({ err: error }, "Could not read an integration's tools after connecting"),
    );
  }
  return connection;
}

/** Only an MCP server has a request that every valid secret may make. */
function serverRefuses(actor: Actor) {
  return async (integration: IntegrationRecord, credentials: Credentials) => {
    if (integration.kind !== "mcp") return false;
    const result = await attempt(actor, integration, credentials);
    return !result.ok && result.unauthorized;
  };
}

export const connections = {
  list: route.connections.list.handler(({ context, input }) => listConnections(context.actor, input)),
  create: route.connections.create.handler(async ({ context: { actor }, input }) =>
    afterConnecting(actor, await connectWithSecret(actor, input, serverRefuses(actor))),
  ),
  replaceSecret: route.connections.replaceSecret.handler(
    async ({ context: { actor }, input: { id, ...given } }) =>
      afterConnecting(actor, await replaceHeaderSecret(actor, id, given, serverRefuses(actor))),
  ),
  startSignIn: route.connections.startSignIn.handler(({ context, input }) =>
    startSignIn(context.actor, input),
  ),
  finishSignIn: route.connections.finishSignIn.handler(async ({ context: { actor }, input }) =>
    afterConnecting(actor, await finishSignIn(actor, input)),
  ),
  update: route.connections.update.handler(async ({ context: { actor }, input: { id, ...patch } }) => {
    const connection = await updateConnection(actor, id, patch);
    if (patch.isDefault || patch.shared === false) await letRunsGoOn(actor, connection);
    return connection;
  }),
  test: route.connections.test.handler(async ({ context: { actor }, input: { id } }) => {
    const { services, workspaceId } = actor;
    const { integrationId, ...result } = await testConnection(actor, id, (integration, credentials) =>
      attempt(actor, integration, credentials),
    );
    if (result.ok) await retryConnectionWaits(services, { workspaceId, integrationId, connectionId: id });
    return result;
  }),
  revoke: route.connections.revoke.handler(async ({ context: { actor }, input: { id } }) => {
    const { services, workspaceId } = actor;
    const { integrationId, revokedAtServer } = await revokeConnection(actor, id);
    // Nobody can renew it now, so the calls that wait for that must hear of it.
    await retryConnectionWaits(services, { workspaceId, integrationId, connectionId: id });
    return { revokedAtServer };
  }),
};
