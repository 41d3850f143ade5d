import { isDeepStrictEqual } from "node:util";
import { type AgentConfig, cut, type JsonObject } from "@retinue/contracts";
import { badParameter } from "./errors.ts";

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

type Rule = { passes: unknown[]; fix: string };

const OWN_TOOLS = "An agent calls its own tools, and cannot call yours. Leave it out.";
const OWN_SETTINGS = "An agent runs with its own model settings. Leave it out, or change them in its editor.";
const NO_SUCH = "An agent cannot honour this parameter. Leave it out.";
const only = (...passes: unknown[]): Rule => ({
  passes,
  fix: `An agent cannot honour this value. Leave it out, or send ${JSON.stringify(passes[0])}.`,
});

/** For each parameter, the values that ask for what happens anyway. */
function rulesFor({ modelSettings, chain }: AgentConfig): Map<string, Rule> {
  const own = chain ? null : modelSettings;
  return new Map(
    Object.entries({
      temperature: { passes: [own?.temperature ?? 1], fix: OWN_SETTINGS },
      max_tokens: { passes: [own?.maxOutputTokens], fix: OWN_SETTINGS },
      max_completion_tokens: { passes: [own?.maxOutputTokens], fix: OWN_SETTINGS },
      reasoning_effort: { passes: [own?.reasoningEffort], fix: OWN_SETTINGS },
      tools: { passes: [[]], fix: OWN_TOOLS },
      functions: { passes: [[]], fix: OWN_TOOLS },
      tool_choice: { passes: ["auto", "none"], fix: OWN_TOOLS },
      function_call: { passes: ["auto", "none"], fix: OWN_TOOLS },
      parallel_tool_calls: only(true, false),
      n: only(1),
      top_p: only(1),
      frequency_penalty: only(0),
      presence_penalty: only(0),
      logit_bias: only({}),
      logprobs: only(false),
      top_logprobs: only(0),
      stop: only([], ""),
      modalities: only(["text"]),
      response_format: only({ type: "text" }),
      service_tier: only("auto", "default"),
      verbosity: only("medium"),
      // It asks about OpenAI's own store of completions.
      store: only(false, true),
    }),
  );
}

export function refuseUnhonoured(body: JsonObject, config: AgentConfig): void {
  const rules = rulesFor(config);
  for (const [name, value] of Object.entries(body)) {
    if (value === null || ACCEPTED.has(name)) continue;
    const rule = rules.get(name);
    if (rule?.passes.some((harmless) => value === harmless || isDeepStrictEqual(value, harmless))) continue;
    throw badParameter(cut(name, 100), rule?.fix ?? NO_SUCH, "unsupported_parameter");
  }
}
