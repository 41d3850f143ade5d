import {
  createWebhook,
  deleteWebhook,
  getWebhook,
  listDeliveries,
  listWebhooks,
  resendDelivery,
  resendFailedDeliveries,
  rotateWebhookSecret,
  sendTestEvent,
  updateWebhook,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const webhooks = {
  list: route.webhooks.list.handler(({ context, input }) => listWebhooks(context.actor, input)),
  create: route.webhooks.create.handler(({ context, input }) => createWebhook(context.actor, input)),
  get: route.webhooks.get.handler(({ context, input }) => getWebhook(context.actor, input.id)),
  update: route.webhooks.update.handler(({ context, input: { id, ...patch } }) =>
    updateWebhook(context.actor, id, patch),
  ),
  delete: route.webhooks.delete.handler(({ context, input }) => done(deleteWebhook(context.actor, input.id))),
  rotateSecret: route.webhooks.rotateSecret.handler(({ context, input }) =>
    rotateWebhookSecret(context.actor, input.id),
  ),
  test: route.webhooks.test.handler(({ context, input }) => sendTestEvent(context.actor, input.id)),
  deliveries: route.webhooks.deliveries.handler(({ context, input }) => listDeliveries(context.actor, input)),
  resendFailed: route.webhooks.resendFailed.handler(({ context, input }) =>
    resendFailedDeliveries(context.actor, input.id),
  ),
  resend: route.webhooks.resend.handler(({ context, input }) => resendDelivery(context.actor, input.id)),
};
