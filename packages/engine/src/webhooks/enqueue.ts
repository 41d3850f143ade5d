import { hasEnded, type StoredEvent, type WebhookEventType } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { WEBHOOK_OFF_REASON } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";

function typeOf(event: StoredEvent): WebhookEventType | null {
  if (event.type === "approval.requested") return "approval.needed";
  return event.type === "run.status" && hasEnded(event.status) ? "run.ended" : null;
}

/** The chat's new events that an endpoint may want, with what its filters ask about. */
export function webhookEvents(chat: Chat) {
  return chat.events.flatMap((event) => {
    const type = typeOf(event);
    const run = type && chat.runs.get(event.runId);
    if (!run) return [];
    return {
      id: newId(),
      eventId: event.id,
      type,
      agentIds: run.path.map((step) => step.agentId),
      // An approval holds up the whole chat, however deep the run that asks.
      endsSubagent: type === "run.ended" && run.kind !== "root",
    };
  });
}

/**
 * Part of the statement that stores those events, in which $1 is the workspace, $2 the chat and $3 its person.
 * The lock passes over an endpoint that is being deleted, whose foreign key would fail the whole transition.
 */
export const enqueueDeliveries = (events: string) => `
  INSERT INTO "WebhookDelivery" (id, "workspaceId", "endpointId", "conversationId", "eventId", type)
  SELECT x.id || '_' || e.id, $1, e.id, $2, x."eventId", x.type
  FROM "WebhookEndpoint" e,
    jsonb_to_recordset(${events}) x(id text, "eventId" int, type text, "agentIds" text[], "endsSubagent" boolean)
  WHERE e."workspaceId" = $1 AND (e."userId" = $3 OR e.scope = 'workspace')
    AND x.type = ANY (e.events) AND (e.subagents OR NOT x."endsSubagent")
    AND (e."agentIds" = '{}' OR e."agentIds" && x."agentIds") AND ${WEBHOOK_OFF_REASON} IS NULL
    AND (SELECT purpose FROM "Conversation" WHERE id = $2) = 'chat'
  FOR KEY SHARE OF e`;
