import { type Citation, citedIds } from "@retinue/contracts";
import type { Thread } from "./entries.ts";

const MAX_CITATIONS = 100;

/**
 * What a run's answer rests on: the sources that it cites, then all that its subagents cited, which so
 * survive a model that drops their marks. A mark that no tool handed out cites nothing.
 */
export function citationsOf(thread: Thread, runId: string, answer: string): Citation[] {
  const entries = thread.filter((entry) => entry.type === "input" || entry.type === "result");
  const known = new Map(entries.flatMap(({ sources = [] }) => sources).map((source) => [source.id, source]));
  const inherited = entries.flatMap(
    (entry) => (entry.runId === runId && (entry.subagent || entry.type === "input") && entry.sources) || [],
  );
  const ids = new Set([...citedIds(answer), ...inherited.map((source) => source.id)]);
  return [...ids].flatMap((id) => known.get(id) ?? []).slice(0, MAX_CITATIONS);
}
