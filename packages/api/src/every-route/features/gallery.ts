import type { Feature } from "../feature.ts";

export const gallery: Feature = {
  routes: {
    "GET /gallery": { right: "any member" },
    "POST /gallery/add": { right: "a person in the workspace", json: { key: "writer-and-reviewer" } },
  },
};
