import { AgentConfig, mentionText } from "@retinue/contracts";
import { expect, test } from "vitest";
import { changesBetween } from "./changes.ts";
import { wordDiff } from "./word-diff.ts";

const config = (fields: object) => AgentConfig.parse({ name: "Lead", ...fields });

test("ids are shown by their present names, and a new agent by what it sets", () => {
  const names = new Map(Object.entries({ a: "Writer", s: "totals", p: "Local", i: "Desk" }));
  const after = config({
    instructions: `Ask ${mentionText("agent", "a", "Old name")} or ${mentionText("agent", "x", "Gone")}.`,
    model: { providerId: "p", name: "small" },
    skills: [{ id: "s" }],
    knowledge: [{ id: "x" }],
    integrations: [{ id: "i", tools: ["desk__find"] }],
    chain: { stages: [{ name: "Draft", steps: [{ agentId: "a", prompt: "Write." }] }] },
    delegation: { agents: [{ id: "a", version: 2 }] },
  });
  const shown = changesBetween(null, after, names).map(({ field, after }) => [
    field,
    after.kind === "list" ? after.items : after.text,
  ]);
  expect(Object.fromEntries(shown)).toEqual({
    name: "Lead",
    instructions: "Ask @Writer or @Gone.",
    model: "small (Local)",
    skills: ["totals"],
    knowledge: ["A collection that is deleted or hidden from you"],
    integrations: ["Desk, with each person’s default connection", "Desk: desk__find"],
    chain: "Stage 1: Draft\n→ Writer: Write.",
    "delegation.agents": ["Writer, pinned to version 2"],
  });
});

test("the order of keys is no change", () => {
  const before = config({ approvals: { bash: "ask", edit_file: "deny" } });
  expect(
    changesBetween(before, config({ approvals: { edit_file: "deny", bash: "ask" } }), new Map()),
  ).toEqual([]);
});

test("neighbouring changed words are one phrase", () => {
  expect(wordDiff("Answer in plain English today.", "Answer in formal German today.")).toEqual([
    { kind: "same", text: "Answer in " },
    { kind: "removed", text: "plain English" },
    { kind: "added", text: "formal German" },
    { kind: "same", text: " today." },
  ]);
});

const many = (word: string) => Array.from({ length: 900 }, (_, index) => word + index).join(" ");

test.each([
  ["a b c", "x a y b z c"],
  ["one\r\ntwo ", "one\n\ntwo"],
  ["请检查发票 🧾", "请核对发票 📄"],
  [many("old"), many("new")],
])("both texts can be read back from their diff (%#)", (before, after) => {
  const pieces = wordDiff(before, after);
  const without = (kind: string) =>
    pieces.flatMap((piece) => (piece.kind === kind ? [] : piece.text)).join("");
  expect([without("added"), without("removed")]).toEqual([before, after]);
});
