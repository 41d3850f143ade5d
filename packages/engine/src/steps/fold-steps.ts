import {
  type CallStep,
  type EventOf,
  hasEnded,
  NO_USAGE,
  type RunStep,
  type StoredEvent,
} from "@retinue/contracts";

/** A chain announces its answer as an attempt of this model, though none spoke. */
const CHAIN_MODEL = "chain";

type CallEvent = Extract<StoredEvent, { callId: string }>;

function changeCall(call: CallStep, event: CallEvent): void {
  const { at } = event;
  const asked = { status: "pending", startedAt: at, endedAt: null } as const;
  switch (event.type) {
    case "tool.result": {
      const { ok, text, details, sources, usage } = event;
      call.result = { ok, text, details, sources, usage };
      call.endedAt = at;
      return;
    }
    case "access.denied":
      call.deniedAgent = event.name;
      return;
    case "approval.requested":
      call.approval = asked;
      return;
    case "question.asked":
      call.question = asked;
      return;
    case "connection.requested":
      call.connection = asked;
      return;
    case "approval.settled": {
      const { status, reason, files } = event;
      call.approval = {
        ...asked,
        ...call.approval,
        status,
        reason,
        files,
        arguments: event.arguments,
        endedAt: at,
      };
      return;
    }
    case "question.settled": {
      const { status, answer, files } = event;
      call.question = { ...asked, ...call.question, status, answer, files, endedAt: at };
      return;
    }
    case "connection.settled": {
      const { status, reason, files } = event;
      call.connection = { ...asked, ...call.connection, status, reason, files, endedAt: at };
      return;
    }
  }
}

function instantStep(event: StoredEvent): RunStep | null {
  const instant = { id: `event-${event.id}`, startedAt: event.at, endedAt: event.at };
  switch (event.type) {
    case "note.sent":
      return { kind: "note", ...instant, from: event.from, fromName: event.fromName, text: event.text };
    case "limit.reached":
      return { kind: "notice", ...instant, about: "limit", text: event.message };
    case "tool.unavailable":
      return { kind: "notice", ...instant, about: "unavailable", text: event.message };
    case "run.backgrounded":
      return { kind: "notice", ...instant, about: "background", text: "It went on in the background." };
    default:
      return null;
  }
}

function attemptStep(
  { attemptId: id, at, model, demo, purpose }: EventOf<"attempt.started">,
  isRetry: boolean,
): RunStep {
  if (model === CHAIN_MODEL) {
    const text = "The chain put its answer together.";
    return { kind: "notice", id, startedAt: at, endedAt: at, about: "chain_answer", text };
  }
  return {
    kind: "model",
    ...{ id, startedAt: at, endedAt: null, model, demo, purpose, isRetry },
    ...{ outcome: "open", text: "", reasoning: "", usage: NO_USAGE },
  };
}

type Child = { id: string; callId: string | null; endedAt: Date | null };

/** One run's steps, in the order in which they began, from its own events. */
export function foldSteps(events: readonly StoredEvent[], children: readonly Child[]): RunStep[] {
  const steps = new Map<string, RunStep>();
  let lastFailed = false;
  for (const event of events) {
    if (event.type === "attempt.started") {
      steps.set(event.attemptId, attemptStep(event, lastFailed));
    } else if (event.type === "attempt.ended") {
      const { outcome, text, reasoning, usage, fault, at } = event;
      const step = steps.get(event.attemptId);
      if (step?.kind === "model")
        steps.set(step.id, { ...step, outcome, text, reasoning, usage, fault, endedAt: at });
      lastFailed = outcome === "failed" || outcome === "lost";
    } else if (event.type === "tool.called") {
      const { callId: id, name, label, at } = event;
      steps.set(id, {
        kind: "call",
        id,
        name,
        label,
        arguments: event.arguments,
        startedAt: at,
        endedAt: null,
      });
    } else if (event.type === "run.status") {
      if (hasEnded(event.status)) for (const step of steps.values()) step.endedAt ??= event.at;
    } else if ("callId" in event && event.type !== "run.created") {
      const call = steps.get(event.callId);
      if (call?.kind === "call") changeCall(call, event);
    } else {
      const step = instantStep(event);
      if (step) steps.set(step.id, step);
    }
  }
  // A delegation lasts as long as its subagent works, even in the background.
  for (const child of children) {
    const call = steps.get(child.callId ?? "");
    if (call?.kind !== "call") continue;
    call.childRunId = child.id;
    call.endedAt = child.endedAt?.toISOString() ?? null;
  }
  return [...steps.values()];
}
