import { z } from "zod";
import type { Feature } from "../feature.ts";

export const activity: Feature = {
  routes: {
    "GET /agents/{id}/activity": { right: "the agent's editor", id: "$agent" },
    "GET /agents/{id}/calls": { right: "the agent's editor", id: "$agent" },
    "GET /conversations/{id}/thumbs": { right: "the chat's person", id: "$chat" },
    "PUT /runs/{id}/thumb": { right: "the chat's person", id: "$ratedRun", json: { value: "up" } },
  },
  async furnish({ owner, mark, ids }) {
    const { conversations } = owner.client;
    const { id } = await conversations.create({ agentId: z.string().parse(ids.$agent) });
    const { runId } = await conversations.send({ id, text: mark });
    await conversations.cancel({ id });
    await owner.idle(id);
    return { $ratedRun: runId };
  },
};
