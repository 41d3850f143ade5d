export { getQueueState } from "./queue.ts";
export { countRequest } from "./request-counts.ts";
export { getInstanceSettings, instanceSettings, updateInstanceSettings } from "./settings.ts";
export { createTier, deleteTier, listTiers, updateTier } from "./tiers.ts";
export { hostWorkspace, setSuspended, setWorkspaceTier } from "./workspace-changes.ts";
export { getHostedWorkspace, listHostedWorkspaces } from "./workspace-list.ts";
