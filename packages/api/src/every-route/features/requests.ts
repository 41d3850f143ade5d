import { flushRequests } from "@retinue/engine";
import { z } from "zod";
import type { Feature } from "../feature.ts";

export const requests: Feature = {
  routes: { "GET /attempts/{id}/request": { right: "the chat's reader", id: "$sentAttempt" } },
  async furnish({ api, owner, ids }) {
    await flushRequests(api.services);
    const { id } = await api.services.db.prisma.attempt.findFirstOrThrow({
      where: { workspaceId: owner.actor.workspaceId, runId: z.string().parse(ids.$run) },
    });
    return { $sentAttempt: id };
  },
};
