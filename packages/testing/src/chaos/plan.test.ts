import { expect, test } from "vitest";
import { FEWEST_CHATS, type Options, planFaults } from "./plan.ts";

const options: Options = { seed: 1, chats: 1000, queue: "redis", limitSeconds: 60, overlap: false, webs: 2 };

test("the seed alone decides the schedule", () => {
  expect(planFaults(options)).toEqual(planFaults({ ...options }));
  expect(planFaults(options)).not.toEqual(planFaults({ ...options, seed: 2 }));
});

test.for([FEWEST_CHATS, 13, 501, 1000])(
  "among %i chats every kind of fault has chats of its own",
  (chats) => {
    const faults = planFaults({ ...options, chats });
    expect(new Set(faults.map(({ kind }) => kind)).size).toBe(7);
    for (const [index, { atChat, untilChat }] of faults.entries()) {
      expect(atChat).toBeGreaterThanOrEqual(faults[index - 1]?.untilChat ?? 0);
      expect(atChat).toBeLessThan(untilChat);
    }
    expect(faults.at(-1)?.untilChat).toBe(chats);
  },
);
