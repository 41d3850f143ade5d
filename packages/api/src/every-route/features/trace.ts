import type { Feature } from "../feature.ts";

export const trace: Feature = {
  routes: {
    "GET /runs/{id}/trace": { right: "the chat's reader", id: "$run" },
    "GET /runs/{id}/trace/search": { right: "the chat's reader", id: "$run", query: "search=e" },
  },
};
