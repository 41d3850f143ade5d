import { z } from "zod";

export const Usage = z.object({
  /** Cached tokens included. */
  inputTokens: z.int(),
  cachedInputTokens: z.int(),
  /** Reasoning tokens included. */
  outputTokens: z.int(),
  /** Null when a model without a price used any of these tokens. */
  costUsd: z.number().nullable(),
  /** A provider reported no usage, so some of these tokens are an estimate. */
  estimated: z.boolean(),
});
export type Usage = z.infer<typeof Usage>;

export const NO_USAGE: Usage = {
  inputTokens: 0,
  cachedInputTokens: 0,
  outputTokens: 0,
  costUsd: 0,
  estimated: false,
};

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    cachedInputTokens: a.cachedInputTokens + b.cachedInputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
    estimated: a.estimated || b.estimated,
  };
}
