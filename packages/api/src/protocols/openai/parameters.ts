import { isDeepStrictEqual } from "node:util";
import { type AgentConfig, cut, type JsonObject, typedText } from "@retinue/contracts";
import { z } from "zod";
import { badParameter } from "./errors.ts";
import { readFields } from "./request.ts";

const Penalty = z.number().min(-2).max(2);
const Sequence = typedText(1000).min(1);
const OutputLimit = z.int().positive();

/** What goes on to the agent's model. `top_k`, `min_p` and `repetition_penalty` are other servers' additions. */
const Sampling = z
  .object({
    max_tokens: OutputLimit,
    max_completion_tokens: OutputLimit,
    temperature: z.number().min(0).max(2),
    top_p: z.number().min(0).max(1),
    top_k: z.int().min(-1),
    min_p: z.number().min(0).max(1),
    frequency_penalty: Penalty,
    presence_penalty: Penalty,
    repetition_penalty: z.number().positive(),
    seed: z.int(),
    stop: z.union([Sequence, z.array(Sequence).max(16)]),
    reasoning_effort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]),
    verbosity: z.enum(["low", "medium", "high"]),
  })
  .partial();
export type Sampling = z.infer<typeof Sampling>;

/** Read elsewhere, or labels that have no bearing on an answer. */
const ACCEPTED = new Set([
  "model",
  "messages",
  "stream",
  "stream_options",
  "user",
  "safety_identifier",
  "prompt_cache_key",
  "metadata",
]);

/** Values that ask for what happens anyway. Front ends send them unasked, and some models refuse even these. */
const NEUTRAL = new Map<string, unknown[]>(
  Object.entries({
    top_p: [1],
    frequency_penalty: [0],
    presence_penalty: [0],
    repetition_penalty: [1],
    stop: [[], ""],
    verbosity: ["medium"],
    tools: [[]],
    functions: [[]],
    tool_choice: ["auto", "none"],
    function_call: ["auto", "none"],
    parallel_tool_calls: [true, false],
    n: [1],
    logit_bias: [{}],
    logprobs: [false],
    top_logprobs: [0],
    modalities: [["text"]],
    response_format: [{ type: "text" }],
    service_tier: ["auto", "default"],
    // It asks about OpenAI's own store of completions.
    store: [false, true],
  }),
);

const ABOUT_TOOLS = new Set(["tools", "functions", "tool_choice", "function_call"]);
const isSampling = (name: string) => Object.hasOwn(Sampling.shape, name);

function whyNot(name: string): string {
  if (isSampling(name))
    return "A chain has no model of its own, and its agents keep their settings. Leave it out.";
  if (ABOUT_TOOLS.has(name)) return "An agent calls its own tools, and cannot call yours. Leave it out.";
  const neutral = NEUTRAL.get(name)?.[0];
  return neutral === undefined
    ? "An agent cannot honour this parameter. Leave it out."
    : `An agent cannot honour this value. Leave it out, or send ${JSON.stringify(neutral)}.`;
}

/** The request's settings for the agent's model. Any other parameter that asks for something is refused. */
export function readSampling(body: JsonObject, { chain }: AgentConfig): Sampling {
  const asked = Object.entries(body).filter(([name, value]) => {
    if (value === null || ACCEPTED.has(name) || (chain && name === "temperature" && value === 1))
      return false;
    return !NEUTRAL.get(name)?.some((neutral) => value === neutral || isDeepStrictEqual(value, neutral));
  });
  const [refused] = asked.find(([name]) => chain || !isSampling(name)) ?? [];
  if (refused !== undefined) throw badParameter(cut(refused, 100), whyNot(refused), "unsupported_parameter");
  return readFields(Sampling, Object.fromEntries(asked));
}

export function modelSettingsOf({ max_tokens, max_completion_tokens, ...verbatim }: Sampling) {
  return { maxOutputTokens: max_completion_tokens ?? max_tokens, verbatim };
}

/** The parameter that a model's refusal is about, if the caller sent it. Servers spell `top_p` as `topP` too. */
export function namedIn(refusal: string, sampling: Sampling): string | undefined {
  return Object.keys(sampling).find((name) =>
    new RegExp(`\\b${name.replaceAll("_", "[_. ]?")}(\\b|_)`, "i").test(refusal),
  );
}
