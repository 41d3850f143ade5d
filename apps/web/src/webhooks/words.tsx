import type { Webhook, WebhookDelivery } from "@retinue/contracts";
import { Badge } from "../ui/badge.tsx";
import { plural } from "../ui/format.ts";

export const EVENT_WORDS: Record<WebhookDelivery["type"], string> = {
  "run.ended": "Run ended",
  "approval.needed": "Approval needed",
  "webhook.test": "Test event",
};

export const SECRET_HINT =
  "Copy it now: it is not shown again. Your server checks each request's signature with it.";

export function filtersInWords({ scope, events, agentIds, subagents }: Webhook): string {
  return [
    scope === "mine" ? "Your chats" : "Everyone's chats, without text",
    events.map((type) => EVENT_WORDS[type]).join(", "),
    agentIds.length > 0 ? plural(agentIds.length, "agent") : "Every agent",
    ...(subagents && events.includes("run.ended") ? ["Subagents too"] : []),
  ].join(" · ");
}

export function WebhookState({ webhook: { offReason, failingSince } }: { webhook: Webhook }) {
  if (offReason) return <Badge tone={offReason === "turned_off" ? "neutral" : "danger"}>Off</Badge>;
  return failingSince ? <Badge tone="warning">Failing</Badge> : <Badge tone="success">On</Badge>;
}
