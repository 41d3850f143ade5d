export { pinsOf } from "../agents/live.ts";
export { duplicateAgent, restoreVersion } from "./copies.ts";
export { listDeletedAgents, undeleteAgent } from "./deleted.ts";
export { getVersion, listVersions } from "./history.ts";
