export { type Credentials, credentialsFor, credentialsRefused, pickConnection } from "./credentials.ts";
export { setClientSecret, unbindConnections } from "./secrets.ts";
