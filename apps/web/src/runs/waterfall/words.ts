import { type TracePart, TracePartKind } from "@retinue/contracts";
import { formatSpan } from "../../ui/format.ts";

export const PART_WORDS: Record<TracePartKind, string> = {
  queued: "Queued",
  model: "Model",
  tool: "Tool",
  person: "Waiting on a person",
  subagents: "Waiting on subagents",
  retry: "Retry delay",
};

export function timeByKind(parts: TracePart[]): TracePart[] {
  return TracePartKind.options.flatMap((kind) => {
    const durationMs = parts.reduce((sum, part) => sum + (part.kind === kind ? part.durationMs : 0), 0);
    return durationMs > 0 ? [{ kind, durationMs }] : [];
  });
}

/** Such as "Queued 12 ms, Model 1.4s". */
export function describeParts(parts: TracePart[]): string {
  return timeByKind(parts)
    .map(({ kind, durationMs }) => `${PART_WORDS[kind]} ${formatSpan(durationMs)}`)
    .join(", ");
}
