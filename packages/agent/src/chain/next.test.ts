import type { Chain } from "@retinue/contracts";
import { expect, test } from "vitest";
import type { Entry, EntryBody } from "../thread/entries.ts";
import { Folder } from "../thread/files.ts";
import { readMail, type SubagentResult } from "../thread/mail.ts";
import { type ChainMove, nextMove } from "./next.ts";

const chainOf = (...prompts: string[]): Chain => ({
  stages: prompts.map((prompt, index) => ({ name: `S${index}`, steps: [{ agentId: "a", prompt }] })),
});

/** The moves of a chain whose stages hand back these results. */
function play(chain: Chain, message: string, ...results: Partial<SubagentResult>[]): ChainMove {
  const thread: Entry[] = [];
  const append = (body: EntryBody) => thread.push({ ...body, position: thread.length, runId: "run" });
  append({ type: "input", source: "message", text: message });
  for (const [index, given] of results.entries()) {
    const move = nextMove(chain, thread, "run");
    if (move.move !== "call") return move;
    const id = `call${index}`;
    const calls = [{ id, name: "invoke_agent", arguments: JSON.stringify(move.calls[0]) }];
    append({
      type: "reply",
      text: "",
      reasoning: "",
      calls,
      finish: "stop",
      origin: { providerId: "", model: "" },
    });
    const result: SubagentResult = {
      subagent: { runId: id, threadId: id, kind: "agent", agentId: "a", name: "A", toolScope: null },
      ...{ status: "completed", reason: null, text: "", files: [], citations: [] },
      transcript: { entries: 0, messages: 0 },
      ...given,
    };
    append(readMail({ type: "subagent_result", callId: id, result }, new Folder()).entry);
  }
  return nextMove(chain, thread, "run");
}

test("a mark that the last stage copied from an earlier one still has its source", () => {
  const source = { id: "abcd1234", title: "Policy", text: "30 days" };
  const text = "30 days [cite:abcd1234]";
  const move = play(chainOf("{{message}}", "{{previous}}"), "go", { text, citations: [source] }, { text });
  expect(move).toMatchObject({ move: "answer", text, citations: [source] });
});

test("a field of a long output arrives whole, and an optional one that is missing is left out", () => {
  const rows = Array.from({ length: 9000 }, (_, index) => index);
  const chain = chainOf("x", "{{previous.output.rows.8999}}|{{previous.output.note?}}|\\{{message}}");
  expect(play(chain, "go", { output: { rows } })).toMatchObject({ calls: [{ prompt: "8999||{{message}}" }] });
});

test.each([
  ["{{previous.output.constructor}}", "The output of A has no field “constructor”."],
  ["{{message}}".repeat(1000), "more than 2,000,000 characters"],
  ["{{previous}}", "variables are all empty"],
])("a task that cannot be made stops the chain with its cause (%#)", (prompt, cause) => {
  expect(play(chainOf("x", prompt), "m".repeat(200_000), { output: {} })).toEqual({
    move: "fail",
    reason: expect.stringContaining(cause),
  });
});

test("a fault in a late stage is told before the first starts", () => {
  expect(play(chainOf("x", "{{stages.gone}}"), "go")).toMatchObject({
    reason: expect.stringMatching(/^Stage 2, “S1”: .*There is no stage “gone”/),
  });
});
