import {
  addUsage,
  type ChatEvent,
  type DeltaEvent,
  type EventOf,
  hasEnded,
  NO_USAGE,
} from "@retinue/contracts";
import type { CallPart, Limit, Part, RunView } from "./chat-state.ts";

export function newRun({ type, runId, id, at, ...created }: EventOf<"run.created">): RunView {
  return {
    ...created,
    id: runId,
    status: "queued",
    workedMs: 0,
    statusAtMs: Date.parse(at),
    parts: [],
    childIds: [],
    limits: [],
    denials: [],
    unavailable: [],
    usage: NO_USAGE,
    demo: false,
    fault: null,
  };
}

/** The run after one of its own events. */
export function reduceRun(run: RunView, event: ChatEvent): RunView {
  switch (event.type) {
    case "text.delta":
    case "reasoning.delta":
      return withDelta(run, event);
    case "run.status":
      return withStatus(run, event);
    case "run.backgrounded":
      return { ...run, background: true };
    case "attempt.started": {
      const { attemptId: id, purpose } = event;
      return {
        ...withPart(run, { kind: "reply", id, purpose, open: true, text: "", reasoning: "" }),
        demo: run.demo || event.demo,
        fault: run.fault && { ...run.fault, retryAtMs: null },
      };
    }
    case "attempt.ended":
      return withAttemptEnd(run, event);
    case "tool.called": {
      const { callId: id, name, label } = event;
      return withPart(run, { kind: "call", id, name, label, arguments: event.arguments });
    }
    case "tool.result":
      return changeCall(
        event.usage ? { ...run, usage: addUsage(run.usage, event.usage) } : run,
        event.callId,
        { result: event },
      );
    case "tool.unavailable":
      return withUnavailable(run, event.message);
    case "connection.requested":
      return changeCall(run, event.callId, { connection: { status: "pending" } });
    case "connection.settled":
      return changeCall(run, event.callId, { connection: event });
    case "access.denied":
      return changeCall(run, event.callId, { deniedAgent: event.name });
    case "approval.requested":
      return changeCall(run, event.callId, { approval: { status: "pending" } });
    case "approval.settled":
      return changeCall(run, event.callId, {
        approval: event,
        ...(event.arguments && { arguments: JSON.stringify(event.arguments) }),
      });
    case "question.asked":
      return changeCall(run, event.callId, { question: { status: "pending" } });
    case "question.settled":
      return changeCall(run, event.callId, { question: event });
    case "note.sent": {
      const { from, fromName, text } = event;
      return withPart(run, { kind: "note", id: `note-${event.id}`, from, fromName, text });
    }
    case "limit.reached":
      return withLimit(run, event);
    default:
      return run;
  }
}

export function withChild(parent: RunView, child: EventOf<"run.created">): RunView {
  const linked = child.callId === null ? parent : changeCall(parent, child.callId, { childId: child.runId });
  return { ...linked, childIds: [...parent.childIds, child.runId] };
}

/** Many siblings can reach one limit together; it is said once. */
export function withLimit(run: RunView, { limit, message, agentId }: Limit): RunView {
  if (run.limits.some((known) => known.message === message)) return run;
  return { ...run, limits: [...run.limits, { limit, message, agentId }] };
}

export function withUnavailable(run: RunView, message: string): RunView {
  return run.unavailable.includes(message) ? run : { ...run, unavailable: [...run.unavailable, message] };
}

function withStatus(
  run: RunView,
  { type, runId, id, at, parentRunId, ...status }: EventOf<"run.status">,
): RunView {
  const next = { ...run, waitingOn: undefined, ...status, statusAtMs: Date.parse(at) };
  if (!hasEnded(status.status)) return next;
  // Deltas are not stored, so a reload would not show text that no `attempt.ended` confirmed.
  return { ...next, parts: run.parts.filter((part) => part.kind !== "reply" || !part.open) };
}

/** A new stream sends an open attempt from its start again, so only what is new is added. */
function withDelta(run: RunView, { type, attemptId, offset, text }: DeltaEvent): RunView {
  const index = run.parts.findLastIndex((part) => part.id === attemptId);
  const part = run.parts[index];
  if (part?.kind !== "reply" || !part.open) return run;
  const field = type === "text.delta" ? "text" : "reasoning";
  const known = part[field].length;
  if (offset > known || offset + text.length <= known) return run;
  const grown = { ...part, [field]: part[field] + text.slice(known - offset) };
  return { ...run, parts: run.parts.with(index, grown) };
}

function withAttemptEnd(run: RunView, event: EventOf<"attempt.ended">): RunView {
  const { attemptId, text, reasoning, fault, retryAt } = event;
  const parts = run.parts.flatMap((part) => {
    if (part.kind !== "reply" || part.id !== attemptId) return [part];
    const kept = part.purpose === "summary" ? event.outcome === "reply" : text !== "" || reasoning !== "";
    return kept ? [{ ...part, open: false, text, reasoning }] : [];
  });
  return {
    ...run,
    parts,
    usage: addUsage(run.usage, event.usage),
    fault: fault ? { message: fault.message, retryAtMs: retryAt ? Date.parse(retryAt) : null } : null,
  };
}

function withPart(run: RunView, part: Part): RunView {
  return { ...run, parts: [...run.parts, part] };
}

function changeCall(run: RunView, callId: string, change: Partial<CallPart>): RunView {
  const index = run.parts.findLastIndex((part) => part.id === callId);
  const call = run.parts[index];
  return call?.kind === "call" ? { ...run, parts: run.parts.with(index, { ...call, ...change }) } : run;
}
