// The least that the workload can cost, as a process: the bare client and Promise.all, storing nothing.
import { randomUUID } from "node:crypto";
import OpenAI from "openai";
import { z } from "zod";
import { expectEqual } from "../bench.ts";
import { serve } from "../helper-process.ts";
import { order, verdict } from "../model/script.ts";
import { runWorkload, Workload } from "./workload.ts";

type Message = OpenAI.ChatCompletionMessageParam;

const openai = new OpenAI({ baseURL: process.argv[2], apiKey: "none" });
const Task = z.object({ input: z.string() });
const TOOLS: OpenAI.ChatCompletionTool[] = [
  { type: "function", function: { name: "worker", parameters: z.toJSONSchema(Task) } },
];

async function complete(messages: Message[], tools?: OpenAI.ChatCompletionTool[]) {
  let content = "";
  const calls: OpenAI.ChatCompletionMessageFunctionToolCall[] = [];
  const chunks = await openai.chat.completions.create({ model: "scripted", stream: true, messages, tools });
  for await (const { choices } of chunks) {
    content += choices[0]?.delta.content ?? "";
    for (const { id = "", function: called } of choices[0]?.delta.tool_calls ?? [])
      calls.push({ id, type: "function", function: { name: "worker", arguments: called?.arguments ?? "" } });
  }
  return { content, calls };
}

async function chat({ n, latency }: Workload): Promise<string> {
  const id = randomUUID();
  const asked: Message = { role: "user", content: order("FANOUT", { id, n, latency }) };
  const { calls } = await complete([asked], TOOLS);
  const results = await Promise.all(
    calls.map(async (call): Promise<Message> => {
      const { input } = Task.parse(JSON.parse(call.function.arguments));
      const { content } = await complete([{ role: "user", content: input }]);
      return { role: "tool", tool_call_id: call.id, content };
    }),
  );
  const { content } = await complete([asked, { role: "assistant", tool_calls: calls }, ...results], TOOLS);
  expectEqual("The answer", content, verdict(n, n));
  return id;
}

serve({
  measure(args) {
    const workload = Workload.parse(args);
    return runWorkload(workload, () => chat(workload));
  },
});
