import { expect, test } from "vitest";
import { nextRun, previewSchedule } from "./schedule.ts";

const YORK = "America/New_York";
const HOWE = "Australia/Lord_Howe";

const CHANGES: [name: string, cron: string, timeZone: string, runs: string[]][] = [
  [
    "02:30 on the day that skips it runs once",
    "30 2 * * *",
    YORK,
    ["03-13T07:30", "03-14T07:30", "03-15T06:30"],
  ],
  [
    "01:30 on the day that repeats it runs once",
    "30 1 * * *",
    YORK,
    ["11-06T05:30", "11-07T05:30", "11-08T06:30"],
  ],
  [
    "two skipped times both run",
    "0,30 2 * * *",
    YORK,
    ["03-13T07:30", "03-14T07:00", "03-14T07:30", "03-15T06:00"],
  ],
  [
    "a skipped time that lands on the next runs once",
    "30 2,3 * * *",
    YORK,
    ["03-13T08:30", "03-14T07:30", "03-15T06:30"],
  ],
  [
    "hourly stays hourly in spring",
    "0 * * * *",
    YORK,
    ["03-14T05:00", "03-14T06:00", "03-14T07:00", "03-14T08:00"],
  ],
  [
    "hourly stays hourly in autumn",
    "0 * * * *",
    YORK,
    ["11-07T04:00", "11-07T05:00", "11-07T06:00", "11-07T07:00"],
  ],
  [
    "half-hourly keeps its order in autumn",
    "*/30 * * * *",
    "Europe/Berlin",
    ["10-31T00:00", "10-31T00:30", "10-31T01:00", "10-31T01:30", "10-31T02:00"],
  ],
  [
    "Lord Howe's skipped half hour runs once",
    "15 2 * * *",
    HOWE,
    ["10-01T15:45", "10-02T15:45", "10-03T15:15"],
  ],
  [
    "Lord Howe's repeated half hour runs once",
    "45 1 * * *",
    HOWE,
    ["04-02T14:45", "04-03T14:45", "04-04T15:15"],
  ],
  [
    "hourly on Lord Howe stays on the hour",
    "0 * * * *",
    HOWE,
    ["04-03T13:00", "04-03T14:00", "04-03T15:30", "04-03T16:30"],
  ],
  [
    "a skipped midnight runs on its own day",
    "0 0 * * 0",
    "America/Santiago",
    ["08-29T04:00", "09-05T04:00", "09-12T03:00"],
  ],
  [
    "a zone may be 45 minutes off the hour",
    "0 9 * * MON-FRI",
    "Asia/Kathmandu",
    ["01-01T03:15", "01-04T03:15"],
  ],
];

test.each(CHANGES)("%s, from whatever moment it is asked", (_, cron, timeZone, runs) => {
  const times = runs.map((run) => Date.parse(`2027-${run}Z`));
  for (const [index, next] of times.slice(1).entries()) {
    const last = times[index] ?? 0;
    const shortlyAfter = [0, 1, 20, 40, 70].map((minutes) => last + minutes * 60_000);
    const shortlyBefore = [1, 20 * 60_000, 40 * 60_000].map((ms) => next - ms);
    for (const from of [...shortlyAfter, ...shortlyBefore].filter((time) => time >= last && time < next))
      expect(nextRun({ cron, timeZone }, new Date(from)), new Date(from).toISOString()).toEqual(
        new Date(next),
      );
  }
});

test.each([
  ["0 0 30 2 *", "never run"],
  ["0 0 31 2,4 *", "never run"],
  ["* * * * *", "at least 5 minutes"],
  ["0,58 * * * *", "at least 5 minutes"],
  ["@secondly", "at least 5 minutes"],
  ["0 9 * *", "five fields"],
  ["0 0 9 * * *", "five fields"],
  ["H 9 * * *", "five fields"],
  ["61 * * * *", "0-59"],
  ["every day at nine o'clock", "not a schedule"],
])("%s is refused with its cause", (cron, cause) => {
  expect(() => previewSchedule({ cron, timeZone: "UTC" })).toThrow(cause);
});

test("a preview has the schedule in words, and runs that are years apart", () => {
  expect(previewSchedule({ cron: "0  9\t29 feb *", timeZone: "UTC" }, new Date("2027-01-01"))).toEqual({
    words: "At 09:00, on day 29 of the month, only in February",
    nextRuns: [2028, 2032, 2036, 2040, 2044].map((year) => `${year}-02-29T09:00:00.000Z`),
  });
});
