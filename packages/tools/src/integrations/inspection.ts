import { messageOf, RetinueError } from "@retinue/contracts";
import { guardedFetch } from "@retinue/infra";
import {
  type Actor,
  type Credentials,
  credentialsFor,
  credentialsRefused,
  type Inspector,
  type IntegrationRecord,
  managedIntegration,
  type Scope,
  storeProblem,
  storeTools,
} from "@retinue/workspace";
import { MCP_LIMITS } from "../mcp/limits.ts";
import { type Listing, readListing, toolsOf } from "../mcp/listing.ts";
import { serverAt, serverOf } from "../mcp/server.ts";

type Failure = { ok: false; unauthorized: boolean; message: string };

const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof RetinueError && codes.includes(error.code);

/** Asks a server that is about to be stored, with no credentials, what it is and what it wants. */
export const inspectServer: Inspector = async (scope, candidate) => {
  const server = serverAt(scope, candidate, { environment: candidate.environment });
  try {
    const listing = await readListing(server);
    return {
      auth: { type: "none" },
      transport: listing.transport,
      toolsFor: (slug) => toolsOf(slug, listing),
    };
  } catch (error) {
    if (hasCode(error, "unauthenticated", "forbidden")) {
      const { signInOf } = await import("../mcp/sign-in.ts");
      return { auth: await signInOf(server) };
    }
    const advice = candidate.kind === "stdio" ? "Check the command." : "Check the address.";
    throw new RetinueError(
      "invalid_input",
      `address: This server cannot be used. ${messageOf(error)} ${advice}`,
    );
  }
};

async function listAs(
  scope: Scope,
  integration: IntegrationRecord,
  { headers }: Credentials,
): Promise<{ ok: true; listing: Listing } | Failure> {
  try {
    return { ok: true, listing: await readListing(await serverOf(scope, integration, headers)) };
  } catch (error) {
    if (!(error instanceof RetinueError)) throw error;
    return { ok: false, unauthorized: hasCode(error, "unauthenticated"), message: error.message };
  }
}

async function reachApi(scope: Scope, integration: IntegrationRecord, { headers }: Credentials) {
  const server = serverAt(scope, { ...integration, settings: {} }, { headers });
  try {
    const signal = AbortSignal.timeout(MCP_LIMITS.connectMs);
    const { status, body } = await guardedFetch(server)(server.address, {
      headers,
      redirect: "manual",
      signal,
    });
    await body?.cancel();
    if (status !== 401 && status < 500) return { ok: true } as const;
    return { ok: false, unauthorized: status === 401, message: `It answered with HTTP ${status}.` } as const;
  } catch (error) {
    const { faultOf } = await import("../mcp/faults.ts");
    return { ok: false, unauthorized: false, message: faultOf(server, error).message } as const;
  }
}

/** An MCP server is asked for its tools. An API has no call that is sure to be harmless, so it is only reached. */
export async function tryIntegration(
  scope: Scope,
  integration: IntegrationRecord,
  credentials: Credentials,
): Promise<{ ok: true } | Failure> {
  if (integration.kind === "http") return reachApi(scope, integration, credentials);
  const outcome = await listAs(scope, integration, credentials);
  return outcome.ok ? { ok: true } : outcome;
}

/** Stores an MCP server's tools as these credentials see them, or why they could not be read. */
export async function refreshTools(
  scope: Scope,
  integration: IntegrationRecord,
  credentials: Credentials,
): Promise<{ ok: true } | Failure> {
  if (integration.kind === "http") return { ok: true };
  const { id, slug, address, settings } = integration;
  const outcome = await listAs(scope, integration, credentials);
  if (!outcome.ok) {
    await storeProblem(scope, id, outcome.message);
    return outcome;
  }
  await storeTools(scope, id, {
    tools: toolsOf(slug, outcome.listing),
    settings: integration.kind === "mcp" ? { ...settings, transport: outcome.listing.transport } : undefined,
    ifAddress: address,
  });
  return { ok: true };
}

/** Refreshes the tools with the person's default connection. Without one, the server is asked as a stranger. */
export async function checkIntegration(actor: Actor, id: string): Promise<void> {
  const integration = await managedIntegration(actor, id);
  if (integration.kind === "http") return;
  const own = await credentialsFor(actor, integration, { use: "default" }, null);
  const credentials = "need" in own ? { connectionId: null, headers: {} } : own;
  if (credentials.connectionId === null && integration.auth.type !== "none" && integration.tools.length > 0) {
    // A stranger may be shown fewer tools than those who have signed in, whose agents would lose the rest.
    throw new RetinueError(
      "conflict",
      `Connect your account to ${integration.name} first: it is checked as you.`,
    );
  }
  const outcome = await refreshTools(actor, integration, credentials);
  if (outcome.ok || !outcome.unauthorized || credentials.connectionId === null) return;
  const renewed = await credentialsRefused(actor, integration, credentials);
  if (!("need" in renewed)) await refreshTools(actor, integration, renewed);
}
