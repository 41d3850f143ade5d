import { expect, test } from "vitest";
import { order, Request, replyTo } from "./model/script.ts";
import { readOptions } from "./options.ts";
import { atMostTimes, markdown, row } from "./report.ts";
import { verdicts } from "./soak/verdicts.ts";

test("the report gives the median and the spread, and marks a missed target", () => {
  const target = atMostTimes(2, 25, 10, "alone");
  const rows = [row("First token", "Retinue", [40, 10, 30, 20], "ms", { load: 1, target })];
  expect(markdown({ scenario: "flood", seconds: 1, rows, failures: [] })).toContain(
    "| First token | Retinue | 25 ms | 10 to 40, of 4 | 1.0 | at most 2 × alone; is 2.500 | **no** |",
  );
});

test("the soak finds a slow leak, and forgives the warm-up and a spike", () => {
  const samples = Array.from({ length: 60 }, (_, minute) => ({
    atMs: minute * 60_000,
    gauges: [
      { name: "leak", unit: "MB", value: 100 + minute / 10, slack: 5 },
      { name: "flat", unit: "MB", value: minute === 58 ? 900 : Math.min(minute, 20) * 10, slack: 5 },
    ],
  }));
  expect(verdicts("Retinue", samples).map(({ target }) => target?.met)).toEqual([false, true]);
});

test("the model counts neither a cut answer nor a repeated one", () => {
  const results = ["[answer-0] a [end]", "[answer-0] a [end]", "[answer-2] a"];
  const messages = [
    { role: "user", content: order("FANOUT", { n: 3 }) },
    ...results.map((content) => ({ role: "tool", content })),
  ];
  expect(replyTo(Request.parse({ messages }))).toMatchObject({ verdict: "FINAL 1/3" });
});

test("a size that is given wins over the small ones, and a wrong one is refused", () => {
  const { size } = readOptions(["--small", "--rounds", "5"], []);
  expect([size("rounds"), size("lanes")]).toEqual([5, 4]);
  expect(() => readOptions(["--rounds", "many"], [])).toThrow("--rounds takes a whole number above 0.");
  expect(() => readOptions(["flod"], ["flood"])).toThrow('There is no scenario "flod"');
});
