import type { ModelPrice, ModelReply, ModelRequest, Usage } from "@retinue/contracts";

export type TokenCounts = Pick<Usage, "inputTokens" | "cachedInputTokens" | "outputTokens">;

const TOKENS_PER_IMAGE = 1000;
const TOKENS_PER_MESSAGE = 4;

/** Counts bytes, not characters, since scripts such as Japanese take far more tokens a character. */
function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

type Written = Pick<ModelReply, "text" | "reasoning" | "calls">;

function tokensWritten({ text, calls }: Written): number {
  return calls.reduce((sum, call) => sum + tokensIn(call.name) + tokensIn(call.arguments), tokensIn(text));
}

/** A rough size of the prompt that needs no model's tokenizer. */
export function estimateTokens({ system, tools, messages }: ModelRequest): number {
  let total = tokensIn(system) + (tools.length > 0 ? tokensIn(JSON.stringify(tools)) : 0);
  for (const message of messages) {
    total += TOKENS_PER_MESSAGE;
    if (message.role === "assistant") total += tokensWritten(message);
    else total += tokensIn(message.text) + (message.images?.length ?? 0) * TOKENS_PER_IMAGE;
  }
  return total;
}

export function estimateCounts(request: ModelRequest, written: Written): TokenCounts {
  return {
    inputTokens: estimateTokens(request),
    cachedInputTokens: 0,
    outputTokens: tokensWritten(written) + tokensIn(written.reasoning),
  };
}

export function costUsd(counts: TokenCounts, price: ModelPrice | null): number | null {
  if (!price) return null;
  const fresh = (counts.inputTokens - counts.cachedInputTokens) * price.input;
  const cached = counts.cachedInputTokens * (price.cachedInput ?? price.input);
  return (fresh + cached + counts.outputTokens * price.output) / 1_000_000;
}
