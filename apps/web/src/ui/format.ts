import type { Usage } from "@retinue/contracts";

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatDuration(durationMs: number): string {
  const seconds = Math.max(0, Math.floor(durationMs / 1000));
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** Finer than `formatDuration`, since many steps take less than a second. Null: nothing was timed. */
export function formatSpan(ms: number | null): string {
  if (ms === null) return "–";
  const whole = Math.round(ms);
  if (whole < 1000) return `${whole} ms`;
  return whole < 60_000 ? `${Math.floor(whole / 100) / 10}s` : formatDuration(whole);
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const [amount, unit] = bytes < 1024 ** 2 ? [bytes / 1024, "KB"] : [bytes / 1024 ** 2, "MB"];
  return `${amount.toLocaleString("en", { maximumFractionDigits: 1 })} ${unit}`;
}

/** Null until something was used. */
export function formatUsage({ inputTokens, outputTokens, costUsd, estimated }: Usage): string | null {
  const tokens = inputTokens + outputTokens;
  if (tokens === 0) return null;
  const about = estimated ? "about " : "";
  const cost = costUsd === null ? "cost unknown" : (costUsd > 0 ? about : "") + formatCost(costUsd);
  return `${about}${plural(tokens, "token")} · ${cost}`;
}

export function formatCost(costUsd: number): string {
  if (costUsd > 0 && costUsd < 0.0001) return "<$0.0001";
  return costUsd.toLocaleString("en", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: costUsd < 1 ? 4 : 2,
  });
}

/** "A, B, and 3 more". `count` may exceed the names at hand. */
export function listNames(names: string[], { count = names.length, most = 3 } = {}): string {
  const shown = names.slice(0, most);
  const rest = count - shown.length;
  return new Intl.ListFormat("en").format(rest > 0 ? [...shown, `${rest} more`] : shown);
}
