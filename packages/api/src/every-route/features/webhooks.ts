import { newId } from "@retinue/infra";
import { z } from "zod";
import type { Feature } from "../feature.ts";

// A webhook is as private as the chats that it hears of.
const own = { right: "the chat's person", id: "$webhook" } as const;
const json = { name: "Walked", url: "$modelUrl", agentIds: ["$agent"] };

export const webhooks: Feature = {
  routes: {
    "GET /webhooks": { right: "any member" },
    "POST /webhooks": { right: "any member", json },
    "GET /webhooks/{id}": own,
    "PATCH /webhooks/{id}": { ...own, json },
    "POST /webhooks/{id}/rotate-secret": own,
    "POST /webhooks/{id}/test": own,
    "GET /webhooks/{id}/deliveries": own,
    "POST /webhooks/{id}/resend-failed": own,
    "POST /webhook-deliveries/{id}/resend": { ...own, id: "$webhookDelivery" },
    "DELETE /webhooks/{id}": own,
  },
  async furnish({ api: { services }, owner: { client, actor }, mark, ids }) {
    // The spare agent asks for no approval, so nothing is ever sent.
    const { id } = await client.webhooks.create({
      name: mark,
      url: z.string().parse(services.config.instanceModel?.baseUrl),
      events: ["approval.needed"],
      agentIds: [z.string().parse(ids.$spareAgent)],
    });
    const delivery = await services.db.prisma.webhookDelivery.create({
      data: {
        id: newId(),
        workspaceId: actor.workspaceId,
        endpointId: id,
        type: "webhook.test",
        body: "{}",
        status: "failed",
        dueAt: null,
      },
    });
    return { $webhook: id, $webhookDelivery: delivery.id };
  },
};
