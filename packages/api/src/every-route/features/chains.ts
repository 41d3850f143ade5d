import { expect } from "vitest";
import type { Feature } from "../feature.ts";

export const chains: Feature = {
  routes: { "POST /runs/{id}/resume": { right: "the chat's person", id: "$failedChain" } },
  async furnish({ owner, mark }) {
    const { client } = owner;
    const id = await owner.chat({ name: `${mark} chain`, chain: { stages: [] } });
    const { runId } = await client.conversations.send({ id, text: mark });
    await expect.poll(() => client.runs.get({ id: runId })).toMatchObject({ status: "error" });
    return { $failedChain: runId };
  },
};
