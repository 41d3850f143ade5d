import { describe, expect, it } from "vitest";
import type { EntryBody, Thread } from "./entries.ts";
import { historyOf } from "./history.ts";
import { planSummary } from "./summary.ts";

const thread = (...bodies: EntryBody[]): Thread =>
  bodies.map((body, position) => ({ ...body, position, runId: "r" }));
const message = (text: string): EntryBody => ({ type: "input", source: "message", text });
const result = (callId: string, text: string): EntryBody => ({ type: "result", callId, text });
const reply = (text: string, ...callIds: string[]): EntryBody => ({
  type: "reply",
  text,
  reasoning: "",
  calls: callIds.map((id) => ({ id, name: "bash", arguments: "{}" })),
  finish: "stop",
  origin: { providerId: "p", model: "m" },
});
const lines = (entries: Thread) => historyOf(entries).map(({ role, text }) => `${role}: ${text}`);

describe("history", () => {
  it("follows each reply with its results in call order, whatever came between", () => {
    expect(
      lines(thread(message("go"), reply("", "a", "b"), result("b", "B"), message("also"), result("a", "A"))),
    ).toEqual(["user: go", "assistant: ", "tool: A", "tool: B", "user: also"]);
  });

  it("answers a call that a stop left open, and drops an empty reply", () => {
    expect(
      lines(thread(message("go"), reply("", "a"), message("again"), reply(" "), message("well?"))),
    ).toEqual([
      "user: go",
      "assistant: ",
      expect.stringMatching(/^tool: .*stopped/),
      "user: again",
      "user: well?",
    ]);
  });
});

describe("a summary", () => {
  const long = "x".repeat(10_000);

  it("is not made of a first message alone", () => {
    expect(planSummary(thread(message(long)), 0)).toBeNull();
  });

  it("covers a batch of results that alone is too long, and keeps the request word for word", () => {
    const entries = [
      message("the request"),
      reply("", "a", "b"),
      result("a", long),
      result("b", "short fact"),
    ];
    const plan = planSummary(thread(...entries), 0);
    const quoted = plan?.request.messages[0]?.text ?? "";
    expect(quoted).toContain("short fact");
    expect(quoted.length).toBeLessThan(long.length * 0.7);
    expect(planSummary(thread(...entries), 1)?.request.messages[0]?.text.length).toBeLessThan(
      long.length * 0.4,
    );

    const summary: EntryBody = { type: "summary", text: "gist", before: plan?.before ?? 0 };
    expect(lines(thread(...entries, summary, reply("next")))).toEqual([
      expect.stringMatching(/^user: .*gist.*the request$/s),
      "assistant: next",
    ]);
  });

  it("leaves the unanswered message as it is, however long", () => {
    expect(planSummary(thread(message("old"), reply("older"), message(long)), 0)?.before).toBe(2);
  });
});
