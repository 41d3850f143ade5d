import type { Feature } from "../feature.ts";

export const preview: Feature = {
  routes: {
    "GET /agents/{id}/opening": { right: "the agent's user", id: "$agent" },
    "GET /agents/{id}/prompt": { right: "the agent's editor", id: "$agent" },
    "GET /agents/{id}/unpublished-subagents": { right: "the agent's editor", id: "$agent" },
  },
};
