import { JsonObject } from "@retinue/contracts";
import { z } from "zod";

const Text = z.string().nullish();
/** The ledger's columns are 32-bit. */
const Count = z.int32().min(0).nullish().catch(null);

const CallFragment = z.looseObject({
  index: z.number().nullish(),
  id: z.union([z.string(), z.number().transform(String)]).nullish(),
  function: z
    .object({
      name: Text,
      arguments: z.union([z.string(), JsonObject.transform((value) => JSON.stringify(value))]).nullish(),
    })
    .nullish(),
});
export type CallFragment = z.infer<typeof CallFragment>;

const ContentPart = z.object({
  text: Text,
  thinking: z.union([z.string(), z.array(z.object({ text: Text }))]).nullish(),
});

const Delta = z.object({
  content: z.union([z.string(), z.array(ContentPart)]).nullish(),
  refusal: Text,
  reasoning_content: Text,
  reasoning: Text.catch(null),
  reasoning_details: z.array(JsonObject).nullish().catch(null),
  extra_content: JsonObject.nullish().catch(null),
  tool_calls: z.array(CallFragment).nullish(),
});
export type Delta = z.infer<typeof Delta>;

const WireUsage = z.object({
  prompt_tokens: Count,
  completion_tokens: Count,
  total_tokens: Count,
  prompt_tokens_details: z.object({ cached_tokens: Count }).nullish(),
  prompt_cache_hit_tokens: Count,
});
export type WireUsage = z.infer<typeof WireUsage>;

/** One frame of a stream. A server that ignores `stream` sends a single one, with `message` for `delta`. */
export const Frame = z.object({
  choices: z
    .array(
      z.object({
        delta: Delta.nullish(),
        message: Delta.nullish(),
        finish_reason: Text,
        error: z.unknown().optional(),
      }),
    )
    .nullish(),
  usage: WireUsage.nullish().catch(null),
  x_groq: z.object({ usage: WireUsage.nullish(), error: z.unknown().optional() }).nullish(),
  error: z.unknown().optional(),
  object: Text,
});
export type Frame = z.infer<typeof Frame>;
