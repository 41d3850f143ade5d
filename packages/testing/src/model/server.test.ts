import { expect, onTestFinished, test } from "vitest";
import { startModelServer, steps } from "./index.ts";

const user = { role: "user", content: "Go" };
const result = { role: "tool", tool_call_id: "c1", content: "done" };
const calling = (name: string, written: string) => ({
  role: "assistant",
  tool_calls: [{ id: "c1", type: "function", function: { name, arguments: written } }],
});

async function post(baseUrl: string, messages: object[]): Promise<number> {
  const body = JSON.stringify({ model: "m", stream: true, messages });
  const response = await fetch(`${baseUrl}/chat/completions`, { method: "POST", body });
  await response.text();
  return response.status;
}

test.each([
  ["a tool name must match", [user, calling("a.b", "{}"), result]],
  ["has no result", [user, calling("a", "{}"), user]],
  ["has no call", [user, result]],
  ["is used twice", [user, calling("a", "{}"), result, calling("a", "{}"), result]],
  ["must not be empty", [user, { role: "assistant", content: "" }, user]],
  ["arguments must be a JSON object", [user, calling("a", "{"), result]],
])("the scripted model refuses a request with: %s", async (reason, messages) => {
  const server = await startModelServer(steps([]));
  onTestFinished(server.close);
  expect(await post(server.baseUrl, messages)).toBe(400);
  expect(server.refusals).toEqual([expect.stringContaining(reason)]);
});

test.each([0, 2])("a script of one step fails when it is called %i times", async (times) => {
  const server = await startModelServer(steps([{ text: "Hi" }]));
  for (let call = 0; call < times; call++) await post(server.baseUrl, [user]);
  await expect(server.close()).rejects.toThrow(`was called ${times} times`);
});
