import type { ModelMessage, ToolCall } from "@retinue/contracts";

// Content, in the JSON shapes that the GenAI conventions give to messages.

type Words = { text: string; reasoning?: string; calls?: ToolCall[] };

function partsOf({ text, reasoning, calls = [] }: Words): object[] {
  return [
    ...(reasoning ? [{ type: "reasoning", content: reasoning }] : []),
    ...(text ? [{ type: "text", content: text }] : []),
    ...calls.map(({ id, name, arguments: args }) => ({ type: "tool_call", id, name, arguments: args })),
  ];
}

export function inputMessages(messages: ModelMessage[]): string {
  return JSON.stringify(
    messages.map((message) => ({
      role: message.role,
      parts:
        message.role === "tool"
          ? [{ type: "tool_call_response", id: message.callId, response: message.text }]
          : partsOf(message),
    })),
  );
}

export function outputMessages(words: Words, finishReason: string): string {
  return JSON.stringify([{ role: "assistant", parts: partsOf(words), finish_reason: finishReason }]);
}
