import type { Feature } from "../feature.ts";

export const checks: Feature = {
  routes: {
    "GET /agents/{id}/checks": { right: "the agent's editor", id: "$agent" },
    "GET /agents/{id}/team": { right: "the agent's editor", id: "$agent" },
  },
};
