import { type NewConnection, notFound, RetinueError, type SignInReturn } from "@retinue/contracts";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { hashToken, newToken } from "../access/secret-tokens.ts";
import { usableIntegration } from "../integrations/records.ts";
import {
  authorizationRequest,
  causeOf,
  discover,
  exchangeCode,
  redirectUri,
  register,
  serverWords,
} from "./oauth-client.ts";
import {
  bindingOf,
  type Client,
  clientOf,
  Issuance,
  integrationChanged,
  StoredClient,
  seal,
  storedClient,
  type Target,
  unseal,
} from "./secrets.ts";
import { type Connected, integrationToConnect, Purpose, storeConnection } from "./storing.ts";

const SIGN_IN_MINUTES = 15;

const Details = z.object({ purpose: Purpose, issuance: Issuance, codeVerifier: z.string() });

async function explained<Result>(lead: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RetinueError && error.code === "conflict") throw error;
    throw new RetinueError("invalid_input", `${lead} ${await causeOf(error)}`);
  }
}

/**
 * A server that has forgotten a client says so only on its own page, and never sends the person back.
 * So whoever left a sign-in unfinished gets a new registration.
 */
async function reusableClient(actor: Actor, target: Target, tokenEndpoint: string): Promise<Client | null> {
  const { services, workspaceId, userId } = actor;
  const { registration } = await storedClient(services, workspaceId, target);
  if (registration?.tokenEndpoint !== tokenEndpoint || registration.redirectUri !== redirectUri(services)) {
    return null;
  }
  const endsAtSeconds = registration.client.client_secret_expires_at;
  if (endsAtSeconds && endsAtSeconds < Date.now() / 1000 + SIGN_IN_MINUTES * 60) return null;
  const where = { workspaceId, userId, integrationId: target.id };
  return (await services.db.prisma.connectionSignIn.count({ where })) ? null : registration.client;
}

export async function startSignIn(
  actor: Actor,
  { integrationId, ...purpose }: NewConnection & { connectionId?: string },
): Promise<{ url: string }> {
  const { services, workspaceId, userId } = actor;
  const integration = await integrationToConnect(actor, "oauth", { integrationId, ...purpose });
  // The page that the person comes back to learns their workspace from it.
  const state = `${workspaceId}.${newToken()}`;
  const { url, details } = await explained(
    `The sign-in to ${integration.name} could not start.`,
    async () => {
      const found = await discover(services, integration);
      const typed = integration.auth.type === "oauth" && integration.auth.clientId;
      const registered = typed
        ? null
        : ((await reusableClient(actor, integration, found.server.token_endpoint)) ??
          (await register(services, found)));
      const issuance = { server: found.server, resource: found.resource, registered };
      const client = await clientOf(services, workspaceId, integration, issuance);
      const { authorizationUrl, codeVerifier } = await authorizationRequest(services, found, client, state);
      return { url: authorizationUrl.href, details: { purpose, issuance, codeVerifier } };
    },
  );
  const { connectionSignIn } = services.db.prisma;
  await connectionSignIn.deleteMany({ where: { workspaceId, userId, expiresAt: { lt: new Date() } } });
  await connectionSignIn.create({
    data: {
      stateHash: hashToken(state),
      workspaceId,
      userId,
      integrationId,
      boundTo: bindingOf(integration),
      encryptedDetails: seal(services, Details, details),
      expiresAt: new Date(Date.now() + SIGN_IN_MINUTES * 60_000),
    },
  });
  return { url };
}

/** The delete is the claim, so a state works once. Someone else's attempt does not use it up. */
async function claim({ services, workspaceId, userId }: Actor, state: string) {
  const where = { workspaceId, userId, stateHash: hashToken(state) };
  const { connectionSignIn } = services.db.prisma;
  const row = await connectionSignIn.findFirst({ where });
  if (!row || (await connectionSignIn.deleteMany({ where })).count === 0) {
    throw new RetinueError(
      "not_found",
      "This sign-in is already over, or someone else started it. Connect again from your own account.",
    );
  }
  if (row.expiresAt <= new Date()) {
    throw new RetinueError(
      "conflict",
      `This sign-in took more than ${SIGN_IN_MINUTES} minutes. Connect again.`,
    );
  }
  return row;
}

export async function finishSignIn(actor: Actor, back: SignInReturn): Promise<Connected> {
  const { services, workspaceId } = actor;
  const row = await claim(actor, back.state);
  const integration = await usableIntegration(actor, row.integrationId);
  if (!integration) throw notFound("integration");
  if (row.boundTo !== bindingOf(integration)) throw integrationChanged(integration.name);
  const failed = `${integration.name} was not connected.`;
  const { code, error, errorDescription, iss } = back;
  if (error || !code) {
    const cause = error === "access_denied" ? "Access was denied" : "The sign-in failed";
    const plain = error === "access_denied" && !errorDescription;
    const words = error ? serverWords(error, errorDescription) : "it sent back no code";
    throw new RetinueError("invalid_input", `${failed} ${cause}${plain ? "" : `: ${words}`}.`);
  }

  const { purpose, issuance, codeVerifier } = unseal(services, Details, row.encryptedDetails);
  const client = await clientOf(services, workspaceId, integration, issuance);
  // Endpoints that were entered by hand come with no issuer to compare.
  const discovered = integration.auth.type === "oauth" && !integration.auth.endpoints;
  const grant = { authorizationCode: code, codeVerifier, iss: discovered ? iss : undefined };
  const tokens = await explained(failed, () => exchangeCode(services, issuance, client, grant));
  return storeConnection(actor, integration, purpose, tokens, async (tx) => {
    if (!issuance.registered) return;
    const tokenEndpoint = issuance.server.token_endpoint;
    const registration = { client, tokenEndpoint, redirectUri: redirectUri(services) };
    await tx.integration.updateMany({
      where: { workspaceId, id: integration.id },
      data: { encryptedClient: seal(services, StoredClient, { registration }) },
    });
  });
}
