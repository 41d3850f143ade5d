import type { Evidence } from "../evidence.ts";
import { CAPS, workspaceOf } from "../workload.ts";
import { eventsOf, type Finding, groupBy } from "./finding.ts";
import { staleCalls } from "./model-calls.ts";

/** A time in which a subagent worked. */
type Span = { chat: number; from: number; to: number };

/** The most that overlap. One that ends as another begins does not. */
function peakOf(spans: Span[]): number {
  const edges = spans.flatMap(({ from, to }) => [
    { at: from, change: 1 },
    { at: to, change: -1 },
  ]);
  let open = 0;
  let peak = 0;
  for (const { change } of edges.sort((a, b) => a.at - b.at || a.change - b.change)) {
    open += change;
    peak = Math.max(peak, open);
  }
  return peak;
}

function spansInEvents(evidence: Evidence): Span[] {
  return evidence.chats.flatMap((seen) => {
    const spans: Span[] = [];
    const latest = new Map<string, Span>();
    for (const event of eventsOf(evidence, seen)) {
      if (event.type !== "run.status" || event.parentRunId === null) continue;
      const at = Date.parse(event.at);
      const open = latest.get(event.runId);
      if (open) open.to = Math.min(open.to, at);
      if (event.status !== "running") continue;
      const span = { chat: seen.chat, from: at, to: Number.POSITIVE_INFINITY };
      latest.set(event.runId, span);
      spans.push(span);
    }
    return spans;
  });
}

function spansAtModel(evidence: Evidence): Span[] {
  const stale = staleCalls(evidence);
  return evidence.calls
    .filter((call) => call.role !== "root" && !stale.has(call))
    .map(({ chat, startedAt, endedAt }) => ({
      chat,
      from: startedAt,
      to: endedAt ?? Number.POSITIVE_INFINITY,
    }));
}

export function checkCaps(evidence: Evidence): Finding {
  const problems: string[] = [];
  const sources = { "in the events": spansInEvents(evidence), "at the model": spansAtModel(evidence) };
  const scopes = [
    { name: "chat", cap: CAPS.parallelPerChat, keyOf: (span: Span) => span.chat },
    { name: "workspace", cap: CAPS.parallelPerWorkspace, keyOf: (span: Span) => workspaceOf(span.chat) },
  ];
  const peaks = scopes.map(({ name, cap, keyOf }) => {
    const bySource = Object.entries(sources).map(([source, spans]) => {
      let highest = 0;
      for (const [key, group] of groupBy(spans, keyOf)) {
        const peak = peakOf(group);
        if (peak > cap) problems.push(`${peak} subagents worked at once in ${name} ${key}, ${source}.`);
        highest = Math.max(highest, peak);
      }
      return `${highest} ${source}`;
    });
    return `a ${name} may have ${cap}, and had ${bySource.join(" and ")}`;
  });
  for (const [what, count] of Object.entries(evidence.stored.leftovers)) {
    if (count !== 0) problems.push(`Left at the end: ${count} ${what}.`);
  }
  return { summary: peaks.join("; "), problems };
}
