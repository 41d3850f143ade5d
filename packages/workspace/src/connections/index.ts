export { type Credentials, credentialsFor, credentialsRefused, pickConnection } from "./credentials.ts";
export { listConnections, revokeConnection, testConnection, updateConnection } from "./managing.ts";
export { setClientSecret, unbindConnections } from "./secrets.ts";
export { finishSignIn, startSignIn } from "./sign-in.ts";
export { type Connected, connectWithSecret, replaceHeaderSecret } from "./storing.ts";
