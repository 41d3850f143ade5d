import { cut, type ModelMessage } from "@retinue/contracts";
import type { Entry, InputEntry, ReplyEntry, ResultEntry, Thread } from "./entries.ts";

const QUOTED_REQUEST_CHARS = 8000;

export function isRequest(entry: Entry): entry is Entry & InputEntry {
  return entry.type === "input" && (entry.source === "message" || entry.source === "task");
}

const UNANSWERED = "This call was stopped before it gave a result.";
const NOT_YOURS = "A record of another agent in this chat. Neither you nor the person wrote it.";

/** An input, or a reply with its results: what a summary keeps or replaces as a whole. */
export type Exchange = { position: number; messages: ModelMessage[] };

type Results = ReadonlyMap<string, ResultEntry>;

function inputOf({ text, images, source, otherAgent }: Entry & InputEntry): ModelMessage[] {
  if (!otherAgent) return [{ role: "user", text, images }];
  if (source === "notice") return [];
  return [{ role: "user", text: `[To ${otherAgent}, another agent in this chat]\n${text}`, images }];
}

/**
 * As an assistant turn, the model would take it for its own and call tools that it lacks. No `<` is left in
 * the record, so nothing that a tool returned can end it and pass for the person's words.
 */
function otherAgentsTurn({ otherAgent, text, calls }: Entry & ReplyEntry, results: Results): ModelMessage {
  const called = calls.map(({ id, name, arguments: args }) => ({
    tool: name,
    arguments: args,
    result: results.get(id)?.text ?? UNANSWERED,
  }));
  const record = JSON.stringify({
    agent: otherAgent,
    said: text || undefined,
    called: called.length > 0 ? called : undefined,
  }).replaceAll("<", "\\u003c");
  return { role: "user", text: `<other_agent note="${NOT_YOURS}">${record}</other_agent>` };
}

function messagesOf(entry: Entry, results: Results): ModelMessage[] {
  if (entry.type === "input") return inputOf(entry);
  // Providers refuse an assistant turn that holds nothing.
  if (entry.type !== "reply" || (entry.calls.length === 0 && entry.text.trim() === "")) return [];
  if (entry.otherAgent) return [otherAgentsTurn(entry, results)];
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
  const whose = summary.otherAgent
    ? `[Written for ${summary.otherAgent}, another agent in this chat, which it calls the assistant]\n`
    : "";
  const text = `<summary_of_earlier_turns>\n${whose}${summary.text}\n</summary_of_earlier_turns>${quoted}`;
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
    const other = entry.otherAgent && { agent: entry.otherAgent };
    return [
      { role: "assistant", ...other, content: entry.text, ...(calls.length > 0 && { tool_calls: calls }) },
    ];
  });
}

export function transcriptLength(thread: Thread): number {
  return thread.filter(({ type }) => type === "input" || type === "reply" || type === "result").length;
}
