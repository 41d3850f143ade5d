import { oc } from "@orpc/contract";
import { z } from "zod";
import { Id, typedText } from "../text.ts";
import { ById, Done, PageQuery, pageOf } from "./paging.ts";

export const WEBHOOK_LIMITS = { perPerson: 20, agents: 100, logDays: 30, oldSecretHours: 24 } as const;

export const WebhookEventType = z.enum(["run.ended", "approval.needed"]);
export type WebhookEventType = z.infer<typeof WebhookEventType>;

export const WEBHOOK_TEST_TYPE = "webhook.test";

/** `mine` hears of your chats, with their text. `workspace` hears of everyone's, with nothing that was said. */
export const WebhookScope = z.enum(["mine", "workspace"]);
export type WebhookScope = z.infer<typeof WebhookScope>;

export const WebhookOffReason = z.enum([
  "turned_off",
  "gone",
  "failing",
  "not_admin",
  "key_ended",
  "email_proven",
]);
export type WebhookOffReason = z.infer<typeof WebhookOffReason>;

export const WEBHOOK_OFF_WORDS: Record<WebhookOffReason, string> = {
  turned_off: "You turned it off.",
  gone: "Its address answered 410 Gone. Check the address, then turn it on.",
  failing: "Every attempt has failed for three days. Mend the receiver, then turn it on.",
  not_admin: "It hears of the whole workspace, and you are no longer an admin.",
  key_ended: "The API key that set it up has ended. Check its address, then turn it on.",
  email_proven: "It was set up before you proved your email address. Check its address, then turn it on.",
};

const ADDRESS = "Enter an address that begins with https:// or http://.";

const settings = {
  name: typedText(80).trim().min(1, "Enter a name."),
  url: typedText(2000)
    .trim()
    .pipe(z.url({ protocol: /^https?$/, error: ADDRESS, abort: true }))
    .refine((url) => {
      const { username, password } = new URL(url);
      return !username && !password;
    }, "Take the user name and password out of the address. The signature proves who sent a request."),
  events: z.array(WebhookEventType).min(1, "Choose at least one event.").max(10),
  /** Runs of these agents, and the work that they hand on. Empty: every agent. */
  agentIds: z.array(Id).max(WEBHOOK_LIMITS.agents, `Choose at most ${WEBHOOK_LIMITS.agents} agents.`),
  /** The ends of subagents' runs count too. Their approvals always do. */
  subagents: z.boolean(),
};

export const NewWebhook = z.strictObject({
  ...settings,
  events: settings.events.default(WebhookEventType.options),
  agentIds: settings.agentIds.default([]),
  subagents: settings.subagents.default(false),
  scope: WebhookScope.default("mine"),
});
export type NewWebhook = z.infer<typeof NewWebhook>;

export const WebhookPatch = z.strictObject({ ...settings, enabled: z.boolean() }).partial();
export type WebhookPatch = z.infer<typeof WebhookPatch>;

export const Webhook = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string(),
  scope: WebhookScope,
  events: z.array(WebhookEventType),
  agentIds: z.array(z.string()),
  subagents: z.boolean(),
  /** Null while it is on. */
  offReason: WebhookOffReason.nullable(),
  /** The first failure since the last success. */
  failingSince: z.iso.datetime().nullable(),
  /** Until then, requests are signed with the secret before the last rotation too. */
  oldSecretUntil: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
});
export type Webhook = z.infer<typeof Webhook>;

export const WebhookWithSecret = Webhook.extend({ secret: z.string() });
export type WebhookWithSecret = z.infer<typeof WebhookWithSecret>;

export const WebhookAttempt = z.object({
  at: z.iso.datetime(),
  durationMs: z.int(),
  /** Null: no reply came. */
  status: z.int().nullable(),
  /** The start of the reply's body. */
  reply: z.string(),
  /** Null: it was delivered. */
  problem: z.string().nullable(),
});
export type WebhookAttempt = z.infer<typeof WebhookAttempt>;

export const WebhookDeliveryStatus = z.enum(["pending", "delivered", "failed"]);
export type WebhookDeliveryStatus = z.infer<typeof WebhookDeliveryStatus>;

export const WebhookDelivery = z.object({
  /** The `webhook-id` header. */
  id: z.string(),
  type: z.enum([...WebhookEventType.options, WEBHOOK_TEST_TYPE]),
  status: WebhookDeliveryStatus,
  /** The request's body. Null until the first attempt. */
  body: z.string().nullable(),
  /** Oldest first. */
  attempts: z.array(WebhookAttempt),
  nextAttemptAt: z.iso.datetime().nullable(),
  createdAt: z.iso.datetime(),
});
export type WebhookDelivery = z.infer<typeof WebhookDelivery>;

export const DeliveryQuery = PageQuery.extend({ id: Id, status: WebhookDeliveryStatus.optional() });
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;

export const webhooks = {
  list: oc
    .route({ method: "GET", path: "/webhooks", summary: "List your outgoing webhooks" })
    .input(PageQuery)
    .output(pageOf(Webhook)),
  create: oc
    .route({
      method: "POST",
      path: "/webhooks",
      summary: "Create a webhook",
      description: "Its secret is shown only here. Only an admin may choose the scope `workspace`.",
    })
    .input(NewWebhook)
    .output(WebhookWithSecret),
  get: oc
    .route({ method: "GET", path: "/webhooks/{id}", summary: "Get a webhook" })
    .input(ById)
    .output(Webhook),
  update: oc
    .route({ method: "PATCH", path: "/webhooks/{id}", summary: "Change a webhook, or turn it on or off" })
    .input(WebhookPatch.extend(ById.shape))
    .output(Webhook),
  delete: oc
    .route({ method: "DELETE", path: "/webhooks/{id}", summary: "Delete a webhook and its log" })
    .input(ById)
    .output(Done),
  rotateSecret: oc
    .route({
      method: "POST",
      path: "/webhooks/{id}/rotate-secret",
      summary: "Give a webhook a new secret",
      description: `The old one signs too for ${WEBHOOK_LIMITS.oldSecretHours} hours.`,
    })
    .input(ById)
    .output(WebhookWithSecret),
  test: oc
    .route({ method: "POST", path: "/webhooks/{id}/test", summary: "Send a test event" })
    .input(ById)
    .output(WebhookDelivery),
  deliveries: oc
    .route({
      method: "GET",
      path: "/webhooks/{id}/deliveries",
      summary: "Read the delivery log, latest first",
    })
    .input(DeliveryQuery)
    .output(pageOf(WebhookDelivery)),
  resendFailed: oc
    .route({ method: "POST", path: "/webhooks/{id}/resend-failed", summary: "Send every failed event again" })
    .input(ById)
    .output(z.object({ count: z.int() })),
  resend: oc
    .route({ method: "POST", path: "/webhook-deliveries/{id}/resend", summary: "Send one delivery again" })
    .input(ById)
    .output(WebhookDelivery),
};
