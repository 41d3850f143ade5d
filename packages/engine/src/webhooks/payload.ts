import { cut, type EventOf, type WebhookEventType } from "@retinue/contracts";
import type { Facts } from "../store/webhooks.ts";

/** The specification advises small bodies. The whole of an answer is one request away, at `GET /runs/{id}`. */
const MAX_CHARS = 8000;

const fits = (value: unknown) => JSON.stringify(value ?? null).length <= MAX_CHARS;

function runEnded(event: EventOf<"run.status">, { startedAt }: Facts) {
  const { status, text = "", output = null, files = [], reason = null, reasonCode = null } = event;
  return {
    type: "run.ended" satisfies WebhookEventType,
    open: { status, startedAt: new Date(startedAt) },
    said: {
      text: cut(text, MAX_CHARS),
      output: fits(output) ? output : null,
      files,
      reason,
      reasonCode,
      truncated: text.length > MAX_CHARS || !fits(output),
    },
  };
}

function approvalNeeded({ callId, tool, path, arguments: args }: EventOf<"approval.requested">) {
  return {
    type: "approval.needed" satisfies WebhookEventType,
    open: { approvalId: callId, tool },
    said: { path, arguments: fits(args) ? args : null, truncated: !fits(args) },
  };
}

function partsOf(facts: Facts) {
  const { event } = facts;
  if (event.type === "run.status") return runEnded(event, facts);
  if (event.type === "approval.requested") return approvalNeeded(event);
  throw new Error(`No webhook tells of ${event.type}.`);
}

/** All that was said in the chat is under `content`, which an endpoint for the whole workspace does not get. */
export function bodyOf(facts: Facts, workspaceId: string, publicUrl: string): string {
  const { event, scope, conversationId, triggerId, title, person, agent, parentRunId, runName } = facts;
  const { type, open, said } = partsOf(facts);
  const link = (path: string) => `${publicUrl}${path}?workspace=${workspaceId}`;
  const links = { chatUrl: link(`/chat/${conversationId}`), runUrl: link(`/runs/${event.runId}`) };
  const content = scope === "mine" ? { title, runName, ...said, ...links } : null;
  const data = {
    workspaceId,
    conversationId,
    triggerId,
    runId: event.runId,
    parentRunId,
    agent,
    person,
    ...open,
    content,
  };
  return JSON.stringify({ type, timestamp: event.at, data });
}
