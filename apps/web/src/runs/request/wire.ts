import { z } from "zod";

const Part = z.object({ text: z.string().optional(), image_url: z.object({ url: z.string() }).optional() });

const Message = z.object({
  role: z.string(),
  content: z.union([z.string(), z.array(Part)]).nullable(),
  reasoning_content: z.string().optional(),
  tool_call_id: z.string().optional(),
  tool_calls: z
    .array(z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) }))
    .default([]),
});
export type WireMessage = z.infer<typeof Message>;

const Tool = z.object({
  function: z.object({ name: z.string(), description: z.string(), parameters: z.unknown() }),
});

/** The parts of a Chat Completions body that are shown in words. Every other key is a setting. */
export const WireBody = z.looseObject({ messages: z.array(Message), tools: z.array(Tool).default([]) });

export function textOf({ content }: WireMessage): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => part.text ?? `[Image: ${part.image_url?.url}]`).join("\n\n");
}
