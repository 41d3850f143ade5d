"use client";

import type { UsageGroup } from "@retinue/contracts";
import { formatCost } from "../ui/format.ts";
import { Bars } from "./bars.tsx";
import { costInWords, tokensInWords, tokensOf } from "./words.ts";

export type Measure = "tokens" | "cost";

type ChartProps = { label: string; groups: UsageGroup[]; measure: Measure; days?: boolean };

export function UsageChart({ measure, ...chart }: ChartProps) {
  const ofCost = measure === "cost";
  const amountOf = (group: UsageGroup) => (ofCost ? group.costUsd : tokensOf(group));
  return (
    <Bars
      {...chart}
      ofCost={ofCost}
      format={ofCost ? formatCost : undefined}
      series={[{ name: measure, colour: "var(--color-primary)", amountOf }]}
      details={(group) => `${tokensInWords(group)} tokens · ${costInWords(group)}`}
    />
  );
}
