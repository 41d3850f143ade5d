import type { TraceMatch } from "@retinue/contracts";
import type { Actor } from "@retinue/workspace";
import { searchEvents } from "../store/read-trace.ts";
import { visibleTree } from "./tree.ts";

const MOST_MATCHES = 100;

/** Finds the text as it is typed, in any case, in what the actor may see of a run's whole tree. */
export async function searchTrace(
  actor: Actor,
  runId: string,
  text: string,
): Promise<{ matches: TraceMatch[]; truncated: boolean }> {
  const { ofEvents } = await visibleTree(actor, runId);
  const found = (await searchEvents(actor.services.db.pool, ...ofEvents, text, MOST_MATCHES + 1)) ?? [];
  // A result mostly repeats the run's last model call, which is the more exact place.
  const repeats = ({ runId, excerpt }: TraceMatch) =>
    found.some((step) => step.in === "model_call" && step.runId === runId && step.excerpt === excerpt);
  return {
    matches: found.slice(0, MOST_MATCHES).filter((match) => match.in !== "result" || !repeats(match)),
    truncated: found.length > MOST_MATCHES,
  };
}
