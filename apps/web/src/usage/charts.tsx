"use client";

import { cut, type UsageGroup } from "@retinue/contracts";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { formatCost } from "../ui/format.ts";
import { costInWords, dayInWords, tokensInWords, tokensOf } from "./words.ts";

export type Measure = "tokens" | "cost";

const BARS = 8;
const BAR_ROW_PX = 28;
const AXIS = {
  axisLine: false,
  tickLine: false,
  tick: { fill: "var(--color-muted-foreground)", fontSize: 12 },
};
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

type ChartProps = {
  label: string;
  groups: UsageGroup[];
  measure: Measure;
  /** Days stand side by side. Anything else is a ranking, of which the top is drawn. */
  days?: boolean;
};

export function UsageChart({ label, groups, measure, days = false }: ChartProps) {
  const shown = days ? groups : groups.slice(0, BARS);
  const find = (id: unknown) => shown.find((group) => group.id === id);
  const nameOf = (id: string) => (days ? dayInWords(id) : cut(find(id)?.name ?? "", 18));
  const names = { ...AXIS, type: "category", dataKey: "id", tickFormatter: nameOf } as const;
  const amounts = {
    ...AXIS,
    type: "number",
    allowDecimals: measure === "cost",
    tickFormatter: (amount: number) => (measure === "cost" ? formatCost(amount) : COMPACT.format(amount)),
  } as const;
  const data = shown.map((group) => ({
    id: group.id,
    amount: measure === "cost" ? group.costUsd : tokensOf(group),
  }));
  return (
    <figure aria-label={label} className="rounded-lg border bg-card p-3">
      <BarChart
        responsive
        width="100%"
        height={days ? 200 : shown.length * BAR_ROW_PX + 40}
        layout={days ? "horizontal" : "vertical"}
        margin={{ top: 5, right: 20 }}
        data={data}
      >
        <CartesianGrid stroke="var(--color-border)" horizontal={days} vertical={!days} />
        {days ? <XAxis {...names} minTickGap={24} /> : <XAxis {...amounts} />}
        {days ? <YAxis {...amounts} width={56} /> : <YAxis {...names} width={136} interval={0} />}
        <Tooltip
          filterNull={false}
          isAnimationActive={false}
          cursor={{ fill: "var(--color-hover)" }}
          content={({ label: id }) => <Details group={find(id)} />}
        />
        <Bar
          dataKey="amount"
          fill="var(--color-primary)"
          radius={2}
          maxBarSize={days ? 32 : 16}
          isAnimationActive={false}
        />
      </BarChart>
      {measure === "cost" && shown.some((group) => group.unpricedTokens > 0) && (
        <figcaption className="text-muted-foreground text-xs">
          Usage whose cost is unknown is not drawn.
        </figcaption>
      )}
    </figure>
  );
}

function Details({ group }: { group: UsageGroup | undefined }) {
  if (!group) return null;
  return (
    <div role="status" className="max-w-64 rounded-md border bg-popover px-2.5 py-1.5 text-xs shadow-popover">
      <p className="font-medium wrap-anywhere">{group.name}</p>
      <p className="text-muted-foreground">
        {tokensInWords(group)} tokens · {costInWords(group)}
      </p>
    </div>
  );
}
