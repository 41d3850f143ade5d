import type { JsonObject, ModelRequest, ModelSettings, ToolDefinition } from "@retinue/contracts";
import type { ChatCompletionCreateParamsStreaming, ChatCompletionTool } from "openai/resources";
import { type Target, wireMessages } from "./history.ts";

export type WireRequest = ChatCompletionCreateParamsStreaming;

/** An agent's settings give way where a server refuses them. `verbatim` never does, so its sender hears of it. */
export type Settings = ModelSettings & { verbatim?: JsonObject };

/** Pure, and a longer history only appends to what a shorter one gave, so that providers' prompt caches hit. */
export function buildRequest(request: ModelRequest, settings: Settings, target: Target): WireRequest {
  const { profile } = target;
  const { temperature, maxOutputTokens } = settings;
  const effort = { as_set: settings.reasoningEffort, omit: null, none: "none" as const }[
    profile.reasoningEffort
  ];
  return {
    model: target.origin.model,
    stream: true,
    ...(profile.streamOptions && { stream_options: { include_usage: true } }),
    ...(profile.temperature && temperature !== null && { temperature }),
    ...(profile.outputLimit && maxOutputTokens !== null && { [profile.outputLimit]: maxOutputTokens }),
    ...(effort && { reasoning_effort: effort }),
    ...settings.verbatim,
    ...(request.tools.length > 0 && { tools: request.tools.map(wireTool) }),
    messages: wireMessages(request, target),
  };
}

function wireTool({ name, description, parameters }: ToolDefinition): ChatCompletionTool {
  // Gemini refuses `$schema`, and OpenAI an object with no `properties`.
  const { $schema: _, ...schema } = parameters;
  return {
    type: "function",
    function: { name, description, parameters: { type: "object", properties: {}, ...schema } },
  };
}
