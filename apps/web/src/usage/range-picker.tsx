"use client";

import type { DayRange } from "@retinue/contracts";
import { useState } from "react";
import { Field } from "../ui/field.tsx";
import { Input, Select } from "../ui/input.tsx";

type Range = Required<DayRange>;

/** Days in UTC, as the monthly limits count them. */
function presets() {
  const now = new Date();
  const day = (month: number, date: number) =>
    new Date(Date.UTC(now.getUTCFullYear(), month, date)).toISOString().slice(0, 10);
  const [month, date] = [now.getUTCMonth(), now.getUTCDate()];
  const to = day(month, date);
  return {
    "This month": { from: day(month, 1), to },
    "Last month": { from: day(month - 1, 1), to: day(month, 0) },
    "Last 7 days": { from: day(month, date - 6), to },
    "Last 30 days": { from: day(month, date - 29), to },
    "Last 365 days": { from: day(month, date - 364), to },
  };
}

export function rangeOf(
  { from, to }: DayRange,
  period: keyof ReturnType<typeof presets> = "This month",
): Range {
  const byDefault = presets()[period];
  return { from: from ?? byDefault.from, to: to ?? byDefault.to };
}

export function RangePicker({ range, onChange }: { range: Range; onChange(range: Range): void }) {
  // A date that is half typed has no value, and must be left as it is until it has one.
  const [halfTyped, setHalfTyped] = useState<keyof Range | null>(null);
  const periods = Object.entries(presets());
  const chosen = periods.find(([, { from, to }]) => from === range.from && to === range.to)?.[0];
  return (
    <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
      <Field label="Period" className="max-sm:col-span-2">
        <Select
          value={chosen ?? ""}
          onChange={({ target }) => onChange(periods.find(([name]) => name === target.value)?.[1] ?? range)}
        >
          {!chosen && <option value="">Chosen days</option>}
          {periods.map(([name]) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
      {(["from", "to"] as const).map((end) => (
        <Field key={end} label={end === "from" ? "From (UTC)" : "To (UTC)"}>
          <Input
            type="date"
            value={halfTyped === end ? "" : range[end]}
            onChange={({ target }) => {
              setHalfTyped(target.value ? null : end);
              if (target.value) onChange({ ...range, [end]: target.value });
            }}
            onBlur={() => setHalfTyped(null)}
          />
        </Field>
      ))}
    </div>
  );
}
