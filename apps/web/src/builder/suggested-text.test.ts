import { AgentConfig } from "@retinue/contracts";
import { expect, test } from "vitest";
import { toDelegation, toDescription } from "./suggested-text.ts";

const writer = { id: "w", name: "Writer", description: "Writes." };
const lead = { id: "l", name: "Writer Lead (EU)", description: "" };

test.each([
  ["a repeat", "@[W](agent:w), then @[Writer](agent:w)", "@[Writer](agent:w), then Writer"],
  ["a made-up id", "Ask @[Writer](agent:x) or @[Ghost](agent:g).", "Ask @[Writer](agent:w) or Ghost."],
  ["a plain name", "```\nWriters ask @Writer.\n```", "Writers ask @[Writer](agent:w)."],
  ["an omission", "When to delegate:", "When to delegate:\n- @[Writer](agent:w): Writes."],
])("a subagent is mentioned exactly once despite %s", (_, answer, expected) => {
  expect(toDelegation(answer, [writer])).toBe(expected);
});

test("a name within a longer one is not taken for it", () => {
  expect(toDelegation("Writer Lead (EU) plans; Writer writes.", [writer, lead])).toBe(
    "@[Writer Lead (EU)](agent:l) plans; @[Writer](agent:w) writes.",
  );
});

test("a description is one plain line that the field accepts", () => {
  expect(toDescription('"Checks\nfor @[Writer](agent:w)."\n')).toBe("Checks for Writer.");
  expect(AgentConfig.shape.description.safeParse(toDescription("😀".repeat(900))).success).toBe(true);
});
