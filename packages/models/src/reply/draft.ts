import { type JsonObject, type ModelReply, storable } from "@retinue/contracts";
import type { TokenCounts } from "../usage.ts";
import { CallDrafts } from "./calls.ts";
import type { Delta, Frame, WireUsage } from "./frame.ts";
import { addReasoningDetail, storableObject } from "./opaque.ts";

export type OnDelta = (kind: "text" | "reasoning", text: string) => void;

/** A reply as far as it has arrived. */
export class ReplyDraft {
  /** The server has sent some of a reply, so the provider charges for it. */
  started = false;
  finishReason: string | null = null;
  counts: TokenCounts | null = null;

  private readonly written = { text: "", reasoning: "" };
  /** The first half of a surrogate pair waits here for the frame with its second. */
  private readonly held = { text: "", reasoning: "" };
  private readonly calls = new CallDrafts();
  private readonly details: JsonObject[] = [];
  private readonly opaque: JsonObject = {};

  constructor(private readonly onDelta: OnDelta) {}

  /** Whether the frame moved the reply on. Servers send empty ones to keep the connection open. */
  add(frame: Frame): boolean {
    const usage = frame.usage ?? frame.x_groq?.usage;
    if (usage) this.counts = countsOf(usage) ?? this.counts;
    const choice = frame.choices?.[0];
    if (!choice) return false;
    this.started = true;
    this.finishReason = choice.finish_reason || this.finishReason;
    const delta = choice.delta ?? choice.message;
    return (delta ? this.addDelta(delta) : false) || Boolean(choice.finish_reason);
  }

  private addDelta(delta: Delta): boolean {
    let text = delta.refusal ?? "";
    // A server that sends both fields sends the same words in each.
    let reasoning = delta.reasoning_content || delta.reasoning || "";
    if (typeof delta.content === "string") text += delta.content;
    for (const { text: said, thinking } of Array.isArray(delta.content) ? delta.content : []) {
      text += said ?? "";
      reasoning += Array.isArray(thinking)
        ? thinking.map((part) => part.text ?? "").join("")
        : (thinking ?? "");
    }
    this.write("reasoning", reasoning);
    this.write("text", text);

    // The reasoning is stored once; this only records the field in which it goes back.
    if (delta.reasoning_content) this.opaque.reasoning_content = true;
    if (delta.extra_content) this.opaque.extra_content = delta.extra_content;
    for (const piece of delta.reasoning_details ?? []) addReasoningDetail(this.details, piece);
    for (const fragment of delta.tool_calls ?? []) this.calls.add(fragment);
    return Boolean(text || reasoning || delta.tool_calls?.length || delta.reasoning_details?.length);
  }

  private write(kind: "text" | "reasoning", piece: string): void {
    if (!piece) return;
    const text = this.held[kind] + piece;
    this.held[kind] = /[\uD800-\uDBFF]$/.test(text) ? text.slice(-1) : "";
    const ready = storable(this.held[kind] ? text.slice(0, -1) : text);
    if (!ready) return;
    this.written[kind] += ready;
    this.onDelta(kind, ready);
  }

  reply(): ModelReply {
    const opaque = storableObject({
      ...this.opaque,
      ...(this.details.length > 0 && { reasoning_details: this.details }),
    });
    return {
      ...this.written,
      calls: this.calls.finish(),
      finish: finishOf(this.finishReason ?? ""),
      ...(opaque && { opaque }),
    };
  }
}

function finishOf(reason: string): ModelReply["finish"] {
  if (/length|max_tokens|context_window/i.test(reason)) return "length";
  return /content_filter|safety|refusal|recitation|prohibited|sensitive/i.test(reason)
    ? "content_filter"
    : "stop";
}

/** Null for the zeros that some servers send in place of no usage. */
function countsOf(usage: WireUsage): TokenCounts | null {
  const inputTokens = usage.prompt_tokens;
  if (!inputTokens) return null;
  const cached = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0;
  return {
    inputTokens,
    cachedInputTokens: Math.min(cached, inputTokens),
    // xAI and Gemini count reasoning in the total, but not in the completion.
    outputTokens: Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - inputTokens),
  };
}
