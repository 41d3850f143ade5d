import { type ComparedRun, NO_USAGE } from "@retinue/contracts";
import { expect, test } from "vitest";
import { measuresOf } from "./measures.ts";

function run(durationMs: number, inputTokens: number, costUsd: number | null): ComparedRun {
  const totalUsage = { ...NO_USAGE, inputTokens, costUsd };
  const said = { task: "", text: "", reason: null, models: [], steps: [] };
  return { id: "", agentVersion: 1, status: "completed", ...said, durationMs, workedMs: 0, totalUsage };
}

const differences = (...args: Parameters<typeof measuresOf>) =>
  measuresOf(...args).map((row) => row.difference);

test("a difference has its sign and its share of the original, where that has one", () => {
  expect(differences(run(2000, 0, 0.1 + 0.2), run(500, 1200, 0.3), true)).toEqual([
    "−1.5s (−75%)",
    "Same",
    "Same",
    "+1,200",
    "Same",
  ]);
});

test("no difference is given for an unknown cost, a run at work or a lost original", () => {
  expect(measuresOf(run(1, 1, null), run(1, 1, 2), true).at(-1)).toEqual({
    label: "Cost",
    original: "Unknown",
    rerun: "$2.00",
    difference: null,
  });
  expect(differences(run(1, 1, 1), run(2, 2, 2), false).filter(Boolean)).toEqual([]);
  expect(differences(null, run(2, 2, 2), true).filter(Boolean)).toEqual([]);
});
