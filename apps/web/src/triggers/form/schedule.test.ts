import { expect, test } from "vitest";
import { formatTime, offsetAt } from "../times.ts";
import { cronOf, FIRST_REPEAT, repeatOf } from "./repeat.ts";
import { listZones, searchZones } from "./time-zones.ts";

test.each([
  ["7 * * * *", "hour"],
  ["0 0 * * *", "day"],
  ["30 17 * * 1-5", "weekday"],
  ["5 9 * * 0,3", "week"],
  ["0 9 28 * *", "month"],
  ["0 9 L * *", "month"],
  ["0 9 31 * *", "custom"],
  ["0 9 1 1 *", "custom"],
  ["0 9 1 * 1", "custom"],
  ["*/15 9-17 * * MON", "custom"],
  ["@daily", "custom"],
])("%s opens as %s, and is saved unchanged", (cron, every) => {
  expect(repeatOf(cron).every).toBe(every);
  expect(cronOf(repeatOf(cron))).toBe(cron);
});

test("a schedule that lacks its time or its days is no schedule", () => {
  expect(cronOf({ ...FIRST_REPEAT, time: "" })).toBe("");
  expect(cronOf({ ...FIRST_REPEAT, every: "week", weekdays: [] })).toBe("");
});

test("a run shows the clock and the offset that its zone has on that day", () => {
  const shown = (at: string, zone: string) => `${formatTime(at, zone)} ${offsetAt(at, zone)}`;
  expect(shown("2027-03-27T08:00:00Z", "Europe/Berlin")).toBe("Sat, Mar 27, 2027, 09:00 UTC+01:00");
  expect(shown("2027-03-28T07:00:00Z", "Europe/Berlin")).toBe("Sun, Mar 28, 2027, 09:00 UTC+02:00");
  expect(shown("2027-03-28T00:00:00Z", "UTC")).toBe("Sun, Mar 28, 2027, 00:00 UTC+00:00");
});

test("a zone is found by what people call it", () => {
  const zones = listZones([]);
  const found = (typed: string) => searchZones(zones, typed).map(({ id }) => id);
  expect(found(" New York ")).toEqual(["America/New_York"]);
  expect(found("São Paulo")).toEqual(["America/Sao_Paulo"]);
  expect(found("kyiv")).toEqual(["Europe/Kyiv"]);
  expect(found("pacific time")).toContain("America/Los_Angeles");
  expect(found("GMT+5:30")).toContain("Asia/Kolkata");
  expect(found("utc")[0]).toBe("UTC");
});
