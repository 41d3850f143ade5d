export { startGitHubServer } from "./github.ts";
export { serve } from "./loopback.ts";
export { startOidcServer } from "./oidc.ts";
export { startReverseProxy } from "./reverse-proxy.ts";
