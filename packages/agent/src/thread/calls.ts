import type { JsonObject, ToolCall } from "@retinue/contracts";
import type { Entry, ReplyEntry, SubagentRef, Thread } from "./entries.ts";

export type OpenCall = ToolCall & {
  started: boolean;
  /** It started before, and turned back. */
  again: boolean;
  approval: { arguments?: JsonObject } | null;
};

/** The run's latest reply. Replies of earlier runs on the thread are history, whatever they left open. */
export function lastReply(thread: Thread, runId: string): (Entry & ReplyEntry) | undefined {
  const reply = thread.findLast((entry) => entry.type === "reply");
  return reply?.runId === runId ? reply : undefined;
}

/** The calls of the run's latest reply that have no result yet, in call order. */
export function openCalls(thread: Thread, runId: string): OpenCall[] {
  const reply = lastReply(thread, runId);
  if (!reply) return [];
  const open = new Map<string, OpenCall>(
    reply.calls.map((call) => [call.id, { ...call, started: false, again: false, approval: null }]),
  );
  for (const entry of thread.slice(thread.lastIndexOf(reply) + 1)) {
    const call = "callId" in entry ? open.get(entry.callId) : undefined;
    if (!call) continue;
    if (entry.type === "result") open.delete(call.id);
    if (entry.type === "started") call.started = true;
    if (entry.type === "released") Object.assign(call, { started: false, again: true });
    if (entry.type === "approved") call.approval = { arguments: entry.arguments };
  }
  return [...open.values()];
}

/** The run's reply, if it called nothing and nothing has been put to the model since. */
export function finalReply(thread: Thread, runId: string): ReplyEntry | undefined {
  const last = thread.at(-1);
  return last?.type === "reply" && last.runId === runId && last.calls.length === 0 ? last : undefined;
}

/** Without those of the chat's other agents, whose last results the reader may have taken in itself. */
export function startedSubagents(thread: Thread): SubagentRef[] {
  const othersCalls = new Set(
    thread.flatMap((entry) =>
      entry.type === "reply" && entry.otherAgent ? entry.calls.map(({ id }) => id) : [],
    ),
  );
  const own = thread.filter(
    (entry) => !entry.otherAgent && !("callId" in entry && othersCalls.has(entry.callId)),
  );
  const refs = own.flatMap((entry) => ("subagent" in entry && entry.subagent ? [entry.subagent] : []));
  return [...new Map(refs.map((ref) => [ref.runId, ref])).values()];
}
