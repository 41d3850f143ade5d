import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { replyOf, useModelServers } from "../client.fixture.ts";

const folder = process.env.RETINUE_PROVIDER_STREAMS;

if (folder) {
  const connect = useModelServers();
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const expected = z.record(z.string(), z.unknown()).parse(JSON.parse(read("expected.json")));

  test.each(Object.entries(expected))("the recorded reply %s is assembled whole", async (name, assembled) => {
    const lines = read(name).split("\n").filter(Boolean);
    const { ask } = await connect([{ frames: lines.map((line) => `data: ${line}\n\n`) }]);
    const result = await ask();
    const { text, calls } = replyOf(result);
    expect({
      text,
      toolCalls: calls.map((call) => ({ name: call.name, arguments: JSON.parse(call.arguments) })),
      inputTokens: result.usage.inputTokens,
      outputTokens: result.usage.outputTokens,
    }).toEqual(assembled);
  });
} else {
  test("recorded replies are assembled whole", ({ skip }) =>
    skip("RETINUE_PROVIDER_STREAMS does not name a folder of recorded replies"));
}
