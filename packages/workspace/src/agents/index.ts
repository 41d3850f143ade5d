export { createAgent, deleteAgent, updateAgent } from "./drafts.ts";
export { callableAgents, type LiveAgent, liveAgent, versionConfig } from "./live.ts";
export { publishAgent, rollBackAgent } from "./publishing.ts";
export { getAgent, listAgents } from "./views.ts";
