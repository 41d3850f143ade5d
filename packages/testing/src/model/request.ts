import type { IncomingHttpHeaders } from "node:http";
import { JsonObject } from "@retinue/contracts";
import { z } from "zod";

const ToolName = z.string().regex(/^[\w-]{1,64}$/, "a tool name must match [a-zA-Z0-9_-]{1,64}");
const CallId = z.string().regex(/^[\w-]{1,40}$/, "a call id must match [a-zA-Z0-9_-]{1,40}");
const Words = z
  .string()
  .refine((text) => text.trim() !== "", "a turn must not be empty")
  .refine((text) => text.isWellFormed(), "text must not hold half a surrogate pair");

const Arguments = z.string().refine((text) => {
  try {
    return JsonObject.safeParse(JSON.parse(text)).success;
  } catch {
    return false;
  }
}, "arguments must be a JSON object");

const Part = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("text"), text: Words }),
  z.looseObject({ type: z.literal("image_url"), image_url: z.looseObject({ url: z.string() }) }),
]);

const Call = z.looseObject({
  id: CallId,
  type: z.literal("function"),
  function: z.object({ name: ToolName, arguments: Arguments }),
});

const Message = z.discriminatedUnion("role", [
  z.looseObject({ role: z.literal("system"), content: Words }),
  z.looseObject({ role: z.literal("user"), content: z.union([Words, z.array(Part).min(1)]) }),
  z
    .looseObject({
      role: z.literal("assistant"),
      content: z.string().nullish(),
      tool_calls: z.array(Call).min(1).optional(),
    })
    .refine((turn) => turn.tool_calls || turn.content?.trim(), "a turn must not be empty"),
  z.looseObject({ role: z.literal("tool"), tool_call_id: CallId, content: Words }),
]);
type Message = z.infer<typeof Message>;

const Tool = z.object({
  type: z.literal("function"),
  function: z.looseObject({
    name: ToolName,
    description: z.string().optional(),
    parameters: z.looseObject({ type: z.literal("object"), properties: JsonObject }),
  }),
});

/** Accepts only what every provider accepts. */
export const RequestBody = z
  .looseObject({
    model: z.string().min(1),
    stream: z.literal(true),
    messages: z.array(Message).min(1),
    tools: z.array(Tool).min(1).max(128).optional(),
  })
  .superRefine((body, context) => {
    const names = body.tools?.map((tool) => tool.function.name) ?? [];
    if (new Set(names).size < names.length) context.addIssue("tool names must be unique");
    const problem = orderProblem(body.messages);
    if (problem) context.addIssue(problem);
  });
type RequestBody = z.infer<typeof RequestBody>;

function orderProblem(messages: Message[]): string | null {
  const seen = new Set<string>();
  const unanswered = new Set<string>();
  for (const [index, message] of messages.entries()) {
    if (message.role === "tool") {
      if (!unanswered.delete(message.tool_call_id)) return `the result ${message.tool_call_id} has no call`;
      continue;
    }
    if (unanswered.size > 0) break;
    if (message.role === "system" && index > 0) return "a system message must come first";
    if (message.role !== "assistant") continue;
    for (const { id } of message.tool_calls ?? []) {
      if (seen.has(id)) return `the call id ${id} is used twice`;
      seen.add(id);
      unanswered.add(id);
    }
  }
  if (unanswered.size > 0) return `the call ${[...unanswered].join(", ")} has no result`;
  const lastRole = messages.at(-1)?.role;
  return lastRole === "user" || lastRole === "tool" ? null : "the last turn must be a user's or a tool's";
}

export type ScriptedRequest = {
  body: RequestBody;
  headers: IncomingHttpHeaders;
  model: string;
  system: string;
  /** Without the system prompt. */
  messages: { role: "user" | "assistant" | "tool"; text: string }[];
  toolNames: string[];
  /** The first user text. */
  task: string;
  lastUser: string;
  /** Those after the last assistant turn. */
  toolResults: string[];
  /** Aborts when the client hangs up before the reply has ended. */
  signal: AbortSignal;
};

function textOf({ content }: Message): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

export function describeRequest(
  body: RequestBody,
  headers: IncomingHttpHeaders,
  signal: AbortSignal,
): ScriptedRequest {
  const system = body.messages.find((message) => message.role === "system");
  const messages = body.messages.flatMap((message) =>
    message.role === "system" ? [] : [{ role: message.role, text: textOf(message) }],
  );
  const latest = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return {
    body,
    headers,
    model: body.model,
    system: system ? textOf(system) : "",
    messages,
    toolNames: body.tools?.map((tool) => tool.function.name) ?? [],
    task: messages.find(({ role }) => role === "user")?.text ?? "",
    lastUser: messages.findLast(({ role }) => role === "user")?.text ?? "",
    toolResults: latest.filter(({ role }) => role === "tool").map(({ text }) => text),
    signal,
  };
}
