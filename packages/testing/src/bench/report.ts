import { loadavg } from "node:os";
import { median, percentile } from "./statistics.ts";

/** `met` is null when what the target compares with was not measured. */
export type Target = { text: string; met: boolean | null };

export type Row = {
  measure: string;
  subject: string;
  unit: string;
  median: number;
  min: number;
  max: number;
  samples: number;
  /** The machine's one-minute load average. */
  load: number;
  target?: Target;
};

export type Outcome = { scenario: string; seconds: number; rows: Row[]; failures: string[] };

export const load = () => loadavg()[0] ?? 0;

export function row(
  measure: string,
  subject: string,
  values: number | number[],
  unit: string,
  more: Partial<Pick<Row, "target" | "load">> = {},
): Row {
  const all = [values].flat();
  const spread = { min: percentile(all, 0), max: percentile(all, 1), samples: all.length };
  return { measure, subject, unit, median: median(all), ...spread, load: load(), ...more };
}

export function figure(value: number): string {
  const size = Math.abs(value);
  return value.toLocaleString("en", { maximumFractionDigits: size >= 100 ? 0 : size >= 10 ? 1 : 2 });
}

export function atMostTimes(limit: number, value: number, base: number, baseName: string): Target {
  return {
    text: `at most ${limit} × ${baseName}; is ${(value / base).toFixed(3)}`,
    met: value <= limit * base,
  };
}

function line({ measure, subject, unit, median, min, max, samples, load, target }: Row): string {
  const verdict = !target ? "" : target.met === null ? "not compared" : target.met ? "yes" : "**no**";
  const spread = samples > 1 ? `${figure(min)} to ${figure(max)}, of ${figure(samples)}` : "";
  const value = `${figure(median)} ${unit}`.trim();
  return `| ${[measure, subject, value, spread, load.toFixed(1), target?.text ?? "", verdict].join(" | ")} |`;
}

export function markdown({ scenario, seconds, rows, failures }: Outcome): string {
  const head = ["| Measure | Of | Median | Spread | Load | Target | Met |", `|${" --- |".repeat(7)}`];
  const table = rows.length > 0 ? [[...head, ...rows.map(line)].join("\n")] : [];
  const failed = failures.map((failure) => `**Failed:** ${failure}`);
  return `${[`## ${scenario} (${seconds.toFixed(0)} s)`, ...table, ...failed].join("\n\n")}\n`;
}
