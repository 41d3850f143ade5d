export { deliverWebhooks, stopWebhooks } from "./sender.ts";
