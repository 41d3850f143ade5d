import { type McpServerOptions, startMcpServer } from "../mcp/index.ts";
import type { OAuthServer } from "./server.ts";

// Not a well-known path, so a client finds it only by reading the challenge.
const METADATA_PATH = "/resource-metadata";

/** An MCP server that takes only `oauth`'s tokens. Each call's `caller` is the account that signed in. */
export function startProtectedMcpServer(
  oauth: OAuthServer,
  options: Pick<McpServerOptions, "tools" | "intercept">,
) {
  return startMcpServer({
    tools: options.tools,
    challenge: (origin) => `Bearer resource_metadata="${origin}${METADATA_PATH}"`,
    authorize: ({ headers, url }) => oauth.accountOf(headers.get("authorization"), url),
    intercept(request) {
      const { origin, pathname } = new URL(request.url);
      if (pathname !== METADATA_PATH) return options.intercept?.(request);
      return Response.json({ resource: `${origin}/mcp`, authorization_servers: [oauth.url] });
    },
  });
}
