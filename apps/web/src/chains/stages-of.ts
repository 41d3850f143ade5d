import { ChainPlace, hasEnded, resumeCallId, resumedRunId } from "@retinue/contracts";
import type { CallPart, ChatState, Part, RunView } from "../chat/state/chat-state.ts";
import { argumentsOf } from "../chat/steps/describe-call.ts";

/** A call's arguments hold whole results, and are looked at with every event. */
const places = new WeakMap<CallPart, ChainPlace | null>();

/** Where in its chain a call stands. Null for anything else. */
export function placeOf(part: Part): ChainPlace | null {
  if (part.kind !== "call" || part.name !== "invoke_agent") return null;
  if (!places.has(part)) places.set(part, ChainPlace.safeParse(argumentsOf(part).chain).data ?? null);
  return places.get(part) ?? null;
}

export function isChainRun(run: RunView): boolean {
  return resumedRunId(run.callId) !== null || run.parts.some(placeOf);
}

/** A chain's steps by stage. A note belongs to the stage that was at work. */
export function stagesOf(parts: readonly Part[]): { place: ChainPlace; parts: Part[] }[] {
  const stages: { place: ChainPlace; parts: Part[] }[] = [];
  for (const part of parts) {
    const place = placeOf(part);
    if (place && place.stage !== stages.at(-1)?.place.stage) stages.push({ place, parts: [] });
    stages.at(-1)?.parts.push(part);
  }
  return stages;
}

export function unfinishedPlace({ runs }: ChatState, run: RunView): ChainPlace | null {
  const call = run.parts.find(
    (part) =>
      part.kind === "call" &&
      (part.deniedAgent !== undefined || runs.get(part.childId ?? "")?.status !== "completed"),
  );
  return call ? placeOf(call) : null;
}

/** The chains of one answer, its own or those that its agent started, which resuming can bring further. */
export function resumableIds(state: ChatState, rootId: string): string[] {
  return [rootId, ...(state.runs.get(rootId)?.childIds ?? [])].filter((id) => {
    const run = state.runs.get(id);
    if (!run || !hasEnded(run.status) || run.status === "completed" || !isChainRun(run)) return false;
    // With every step done, it failed on a variable, and would again.
    if (run.status === "error" && !unfinishedPlace(state, run)) return false;
    return ![...state.runs.values()].some(({ callId }) => callId === resumeCallId(id));
  });
}
