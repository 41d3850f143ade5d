export { type Actor, actorForKey, actorForUser, type Scope } from "./access/actor.ts";
export { setPassword, verifyPassword } from "./accounts/passwords.ts";
export { signUp, signUpState } from "./accounts/sign-up.ts";
export { createAgent, deleteAgent, updateAgent } from "./agents/drafts.ts";
export { callableAgents, type LiveAgent, liveAgent, versionConfig } from "./agents/live.ts";
export { publishAgent, rollBackAgent } from "./agents/publishing.ts";
export { getAgent, listAgents } from "./agents/views.ts";
export { installDemo } from "./demo/install.ts";
export { openFile, storedFiles, storeUpload } from "./files/uploads.ts";
export { containing, readCursor, toPage } from "./paging.ts";
export { defaultModel } from "./providers/default-model.ts";
export {
  accessToTest,
  createProvider,
  deleteProvider,
  listProviders,
  updateProvider,
} from "./providers/management.ts";
export { resolveModel } from "./providers/resolution.ts";
export { openServices, type Services } from "./services.ts";
export { createWorkspace } from "./workspaces/creation.ts";
export { getMe, updateWorkspace } from "./workspaces/settings.ts";
