import {
  discoverAuthorizationServerMetadata,
  discoverOAuthProtectedResourceMetadata,
} from "@modelcontextprotocol/client";
import { IntegrationAuth } from "@retinue/contracts";
import { cappedFetch, knock } from "./http.ts";
import { MCP_LIMITS } from "./limits.ts";
import type { Server } from "./server.ts";

async function offersOAuth(server: Server): Promise<boolean> {
  const { headers } = await knock(server, MCP_LIMITS.connectMs);
  if (headers.get("www-authenticate")?.includes("resource_metadata=")) return true;
  const signal = AbortSignal.timeout(MCP_LIMITS.connectMs);
  const fetchFn: typeof fetch = (input, init) => cappedFetch(server)(input, { ...init, signal });
  // Servers of the first revision with OAuth are their own authorization server, and say so only there.
  const found = await Promise.allSettled([
    discoverOAuthProtectedResourceMetadata(server.address, {}, fetchFn),
    discoverAuthorizationServerMetadata(new URL(server.address).origin, { fetchFn }),
  ]);
  return found.some((metadata) => metadata.status === "fulfilled" && metadata.value !== undefined);
}

/** How people sign in to a server that has turned away a request with no credentials. */
export async function signInOf(server: Server): Promise<IntegrationAuth> {
  return IntegrationAuth.parse({ type: (await offersOAuth(server).catch(() => false)) ? "oauth" : "header" });
}
