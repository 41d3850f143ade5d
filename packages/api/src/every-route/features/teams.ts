import { zipSync } from "fflate";
import type { Feature } from "../feature.ts";

export const teams: Feature = {
  routes: {
    "GET /teams/export": { right: "a person in the workspace" },
    "GET /agents/{id}/export": { right: "the agent's editor", id: "$agent" },
    "POST /teams/import": { right: "a person in the workspace", json: { fileId: "$teamZip", dryRun: true } },
  },
  async furnish({ owner }) {
    const zip = zipSync({ "agents/walked.md": Buffer.from("---\nname: Walked\n---\n") });
    return { $teamZip: (await owner.upload("team.zip", zip)).id };
  },
};
