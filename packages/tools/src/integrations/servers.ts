import { RetinueError } from "@retinue/contracts";
import { AddressRefusedError } from "@retinue/infra";
import type { IntegrationRecord, Scope, Services } from "@retinue/workspace";
import { knock } from "../mcp/http.ts";
import { MCP_LIMITS } from "../mcp/limits.ts";
import { SessionPool } from "../mcp/pool.ts";
import { serverOf } from "../mcp/server.ts";

const UP_FOR_MS = 30_000;
const DOWN_FOR_MS = 5000;
/** A gateway's words for a server that is not behind it. Any other answer, a 401 too, comes from one that is up. */
const GONE_FROM = 502;

/** What a worker holds of MCP servers: its sessions, and which servers it found to be down. */
type Held = { pool: SessionPool; outages: Map<string, Promise<string | null>> };

const held = new WeakMap<Services, Held>();

function heldBy(services: Services): Held {
  const found = held.get(services) ?? { pool: new SessionPool(), outages: new Map() };
  held.set(services, found);
  return found;
}

/** The pool, and the name under which this person's sessions with this integration are kept in it. */
export function sessionsOf({ services, workspaceId, userId }: Scope, integration: IntegrationRecord) {
  return { pool: heldBy(services).pool, owner: `${workspaceId} ${integration.id} ${userId}` };
}

/** Ends every session, and the programs of stdio servers. */
export async function closeIntegrations(services: Services): Promise<void> {
  const pool = held.get(services)?.pool;
  held.delete(services);
  await pool?.close();
}

async function probe(scope: Scope, integration: IntegrationRecord): Promise<string | null> {
  try {
    const server = await serverOf(scope, integration);
    if (integration.kind === "mcp") {
      const { status } = await knock(server, MCP_LIMITS.probeMs);
      return status >= GONE_FROM ? `its server answers with HTTP ${status}` : null;
    }
    const { pool, owner } = sessionsOf(scope, integration);
    await pool.use(owner, server, AbortSignal.timeout(MCP_LIMITS.probeMs), async () => {});
    return null;
  } catch (error) {
    // A program that is slow to start goes on starting, and the first call waits for it.
    if (integration.kind === "stdio")
      return error instanceof RetinueError ? "its program does not start" : null;
    const refused = error instanceof Error && error.cause instanceof AddressRefusedError;
    return refused ? "its address is a private one" : "its server does not answer";
  }
}

/** Why a server cannot be used just now, or null. Runs that start close together share one probe. */
export async function outageOf(scope: Scope, integration: IntegrationRecord): Promise<string | null> {
  if (integration.kind === "http") return null;
  const { outages } = heldBy(scope.services);
  const key = JSON.stringify([integration.id, integration.address, integration.settings]);
  const known = outages.get(key);
  if (known) return known;
  const probing = probe(scope, integration);
  outages.set(key, probing);
  const outage = await probing;
  setTimeout(() => outages.delete(key), outage ? DOWN_FOR_MS : UP_FOR_MS).unref();
  return outage;
}
