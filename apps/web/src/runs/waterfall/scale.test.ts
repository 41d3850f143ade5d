import type { TracePartKind } from "@retinue/contracts";
import { expect, it } from "vitest";
import { scaleOf } from "./scale.ts";

const HOUR = 3_600_000;

const run = (...spent: [TracePartKind, number][]) => ({
  startMs: 0,
  parts: spent.map(([kind, durationMs]) => ({ kind, durationMs })),
});

it("is even, with round ticks, where nobody is waited for", () => {
  const { place, ticksMs, shortened } = scaleOf([run(["model", 4000])], 4000);
  expect([place(1000), ticksMs, shortened]).toEqual([0.25, [0, 1000, 2000, 3000], []]);
});

it("gives an hour's wait on a person a fifth of the width", () => {
  const runs = [run(["subagents", HOUR + 4000]), run(["model", 2000], ["person", HOUR], ["tool", 2000])];
  const { place, shortened, ticksMs } = scaleOf(runs, HOUR + 4000);
  expect(ticksMs).toEqual([0, HOUR + 2000]);
  expect(shortened).toEqual([{ startMs: 2000, endMs: HOUR + 2000 }]);
  expect([2000, HOUR + 2000, HOUR + 4000].map(place)).toEqual([0.4, 0.6, 1]);
});

it("never shortens time in which another run worked", () => {
  const { shortened } = scaleOf([run(["person", HOUR]), run(["model", 9000])], HOUR);
  expect(shortened).toEqual([{ startMs: 9000, endMs: HOUR }]);
});

it("places a tree that has only just begun", () => {
  expect(scaleOf([run()], 0).place(0)).toBe(0);
});
