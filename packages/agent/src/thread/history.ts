import { cut, type ModelMessage } from "@retinue/contracts";
import type { Entry, InputEntry, ResultEntry, Thread } from "./entries.ts";

const QUOTED_REQUEST_CHARS = 8000;

export function isRequest(entry: Entry): entry is Entry & InputEntry {
  return entry.type === "input" && (entry.source === "message" || entry.source === "task");
}

const UNANSWERED = "This call was stopped before it gave a result.";

/** An input, or a reply with its results: what a summary keeps or replaces as a whole. */
export type Exchange = { position: number; messages: ModelMessage[] };

function messagesOf(entry: Entry, results: ReadonlyMap<string, ResultEntry>): ModelMessage[] {
  if (entry.type === "input") return [{ role: "user", text: entry.text, images: entry.images }];
  // Providers refuse an assistant turn that holds nothing.
  if (entry.type !== "reply" || (entry.calls.length === 0 && entry.text.trim() === "")) return [];
  const { text, reasoning, calls, origin, opaque } = entry;
  return [
    { role: "assistant", text, reasoning, calls, origin, opaque },
    ...calls.map((call): ModelMessage => {
      const result = results.get(call.id);
      const text = result?.text ?? UNANSWERED;
      return { role: "tool", callId: call.id, name: call.name, text, images: result?.images };
    }),
  ];
}

/** What the model still sees of the thread: the latest summary, then all that it does not cover. */
export function exchanges(thread: Thread): Exchange[] {
  const results = new Map(
    thread.filter((entry) => entry.type === "result").map((entry) => [entry.callId, entry]),
  );
  const summary = thread.findLast((entry) => entry.type === "summary");
  const kept = thread
    .filter((entry) => entry.position >= (summary?.before ?? 0))
    .map((entry) => ({ position: entry.position, messages: messagesOf(entry, results) }))
    .filter((exchange) => exchange.messages.length > 0);
  if (!summary) return kept;

  // A summary can blur what was asked, so the request that is being worked on stays word for word.
  const request = thread.filter(isRequest).findLast((entry) => entry.position < summary.position);
  const quoted =
    request && request.position < summary.before
      ? `\n\nThe latest request in that part, word for word:\n${cut(request.text, QUOTED_REQUEST_CHARS)}`
      : "";
  const text = `<summary_of_earlier_turns>\n${summary.text}\n</summary_of_earlier_turns>${quoted}`;
  return [{ position: summary.before - 1, messages: [{ role: "user", text }] }, ...kept];
}

/** The one way from stored history to a request. Each call is followed by its result, in call order. */
export function historyOf(thread: Thread): ModelMessage[] {
  return exchanges(thread).flatMap((exchange) => exchange.messages);
}

/** The whole thread for other agents to read: no system prompt, reasoning or summaries. */
export function transcriptOf(thread: Thread) {
  return thread.flatMap((entry): object[] => {
    if (entry.type === "input") return [{ role: "user", content: entry.text }];
    if (entry.type === "result") return [{ role: "tool", tool_call_id: entry.callId, content: entry.text }];
    if (entry.type !== "reply") return [];
    const calls = entry.calls.map(({ id, name, arguments: args }) => ({ id, name, arguments: args }));
    return [{ role: "assistant", content: entry.text, ...(calls.length > 0 && { tool_calls: calls }) }];
  });
}

export function transcriptLength(thread: Thread): number {
  return thread.filter(({ type }) => type === "input" || type === "reply" || type === "result").length;
}
