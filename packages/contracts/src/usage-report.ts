import { z } from "zod";

const Day = z.iso.date("Write the date as YYYY-MM-DD.");

/** Days in UTC, both included. `to` is today unless given, and `from` the first of that month. */
export const DayRange = z.object({ from: Day.optional(), to: Day.optional() });
export type DayRange = z.infer<typeof DayRange>;

export const UsageTotal = z.object({
  modelCalls: z.int(),
  /** Cached tokens included. */
  inputTokens: z.int(),
  cachedInputTokens: z.int(),
  outputTokens: z.int(),
  /** Of the tokens that have a price. Null when none of them has. */
  costUsd: z.number().nullable(),
  /** Input and output on models without a price: what they cost is unknown. */
  unpricedTokens: z.int(),
  /** A provider reported no usage, so some of these tokens are an estimate. */
  estimated: z.boolean(),
});
export type UsageTotal = z.infer<typeof UsageTotal>;

/** A day's or a model's id is its name. */
export const UsageGroup = UsageTotal.extend({ id: z.string(), name: z.string() });
export type UsageGroup = z.infer<typeof UsageGroup>;

/** `byDay` has every day of the range, in order. The others are sorted by tokens, most first. */
export const UsageReport = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  total: UsageTotal,
  byDay: z.array(UsageGroup),
  byPerson: z.array(UsageGroup),
  byAgent: z.array(UsageGroup),
  byModel: z.array(UsageGroup),
});
export type UsageReport = z.infer<typeof UsageReport>;
