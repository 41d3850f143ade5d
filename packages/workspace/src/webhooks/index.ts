export { createWebhook, deleteWebhook, rotateWebhookSecret, updateWebhook } from "./endpoints.ts";
export { listDeliveries, resendDelivery, resendFailedDeliveries, sendTestEvent } from "./log.ts";
export { WEBHOOK_OFF_REASON } from "./standing.ts";
export { getWebhook, listWebhooks } from "./views.ts";
