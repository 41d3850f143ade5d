export { startProtectedMcpServer } from "./protected-mcp.ts";
export { consent, type OAuthServer, type OAuthServerOptions, startOAuthServer } from "./server.ts";
