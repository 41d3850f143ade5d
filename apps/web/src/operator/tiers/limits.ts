/** A tier's limits, in the order in which they are shown. */
export const TIER_LIMITS = [
  { field: "parallelPerChat", label: "Subagents at once in a chat" },
  { field: "parallelPerWorkspace", label: "Subagents at once in the workspace" },
  { field: "subagentsPerMessage", label: "Subagents per message" },
  { field: "depthCeiling", label: "Depth ceiling" },
  { field: "requestsPerMinute", label: "API requests a minute, per key" },
] as const;
