import type { TracePartKind } from "@retinue/contracts";
import { expect, it } from "vitest";
import { criticalPath, type TimedRun } from "./critical-path.ts";

/** `path` is "parent/id", with a final "&" for background work. */
function run(path: string, startMs: number, ...spent: [TracePartKind, number][]): TimedRun {
  const [id = "", parentRunId = null] = path.replace("&", "").split("/").reverse();
  const parts = spent.map(([kind, durationMs]) => ({ kind, durationMs }));
  const endMs = parts.reduce((sum, part) => sum + part.durationMs, startMs);
  return { id, parentRunId, background: path.endsWith("&"), startMs, endMs, parts };
}

function pathOf(...runs: TimedRun[]): string {
  return [...criticalPath(runs)]
    .flatMap(([id, spans]) => spans.map((span) => ({ id, ...span })))
    .sort((a, b) => a.startMs - b.startMs)
    .map(({ id, startMs, endMs }) => `${id} ${startMs}-${endMs}`)
    .join(", ");
}

it("goes through the child that ended last, at every level", () => {
  expect(
    pathOf(
      run("lead", 0, ["model", 10], ["subagents", 50], ["model", 10]),
      run("lead/quick", 10, ["model", 20]),
      run("lead/slow", 10, ["model", 5], ["subagents", 40], ["model", 5]),
      run("slow/deep", 15, ["queued", 10], ["tool", 30]),
    ),
  ).toBe("lead 0-10, slow 10-15, deep 15-55, slow 55-60, lead 60-70");
});

it("goes through each of several batches", () => {
  expect(
    pathOf(
      run("chain", 0, ["subagents", 10], ["queued", 1], ["subagents", 10]),
      run("chain/first", 0, ["model", 10]),
      run("chain/second", 11, ["model", 10]),
    ),
  ).toBe("first 0-10, chain 10-11, second 11-21");
});

it("takes the slower of a tool and a child that ran side by side", () => {
  const child = run("lead/child", 0, ["model", 30]);
  expect(pathOf(run("lead", 0, ["tool", 40], ["model", 5]), child)).toBe("lead 0-45");
  expect(pathOf(run("lead", 0, ["tool", 10], ["subagents", 20]), child)).toBe("child 0-30");
});

it("passes over background work that nobody waited for", () => {
  expect(
    pathOf(
      run("lead", 0, ["subagents", 20], ["model", 30]),
      run("lead/aside&", 0, ["model", 40]),
      run("lead/awaited", 0, ["model", 20]),
    ),
  ).toBe("awaited 0-20, lead 20-50");
});

it("ends in background work that outlasts the answer", () => {
  expect(pathOf(run("lead", 0, ["model", 20]), run("lead/late&", 10, ["model", 40]))).toBe(
    "lead 0-10, late 10-50",
  );
});
