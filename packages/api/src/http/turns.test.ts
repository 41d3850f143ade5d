import { setImmediate } from "node:timers/promises";
import { gate } from "@retinue/testing";
import { expect, test } from "vitest";
import { REQUESTS_AT_ONCE, takingTurns } from "./turns.ts";

function burst(turnMs: number) {
  const inTurn = takingTurns(turnMs);
  const released = gate();
  const started: number[] = [];
  const all = Array.from({ length: 3 * REQUESTS_AT_ONCE }, (_, index) =>
    inTurn("busy", async () => {
      started.push(index);
      await released;
      if (index % 2) throw new Error("Refused.");
    }),
  );
  return { inTurn, released, started, outcomes: Promise.allSettled(all) };
}

test("one key's burst waits in order, and another key's request does not wait behind it", async () => {
  const { inTurn, released, started, outcomes } = burst(60_000);
  expect(await inTurn("quiet", async () => "answered")).toBe("answered");
  await setImmediate();
  expect(started).toHaveLength(REQUESTS_AT_ONCE);
  released.open();
  expect((await outcomes).map(({ status }) => status === "rejected")).toEqual(
    started.map((n) => n % 2 === 1),
  );
  expect(started).toEqual([...started.keys()]);
});

test("requests that last do not keep their key's others out", async () => {
  const { released, started, outcomes } = burst(1);
  await expect.poll(() => started.length).toBe(3 * REQUESTS_AT_ONCE);
  released.open();
  await outcomes;
});
