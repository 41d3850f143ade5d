import type { Feature } from "../feature.ts";

export const reruns: Feature = {
  routes: {
    "GET /runs/{id}/rerun": { right: "the chat's reader", id: "$run" },
    "POST /runs/{id}/rerun": {
      right: "the chat's reader",
      id: "$run",
      json: { model: { providerId: "$provider", name: "m" }, task: "Walked" },
    },
    "GET /runs/{id}/comparison": { right: "the chat's person", id: "$rerun" },
  },
  async furnish({ owner: { client, idle }, ids }) {
    const { runId } = await client.reruns.start({ id: ids.$run ?? "" });
    await client.runs.cancel({ id: runId });
    await idle((await client.reruns.compare({ id: runId })).conversationId);
    return { $rerun: runId };
  },
};
