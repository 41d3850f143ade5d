import type { UsageTotal } from "@retinue/contracts";
import { formatCost } from "../ui/format.ts";
import { formatNumber } from "../ui/number-text.ts";

export function tokensOf({ inputTokens, outputTokens }: UsageTotal): number {
  return inputTokens + outputTokens;
}

export function tokensInWords(usage: UsageTotal): string {
  return `${usage.estimated && tokensOf(usage) > 0 ? "about " : ""}${formatNumber(tokensOf(usage))}`;
}

/** Tokens without a price are never passed off as free. */
export function costInWords({
  costUsd,
  unpricedTokens,
}: Pick<UsageTotal, "costUsd" | "unpricedTokens">): string {
  if (unpricedTokens === 0) return formatCost(costUsd ?? 0);
  return costUsd ? `${formatCost(costUsd)} + unknown` : "cost unknown";
}

const DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

export function dayInWords(day: string): string {
  return DAY.format(new Date(day));
}
