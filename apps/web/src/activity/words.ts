import { type ActivityFigures, DRAFT_VERSION } from "@retinue/contracts";
import { formatSpan, plural } from "../ui/format.ts";
import { costInWords } from "../usage/words.ts";

/** For the other end of a call. */
export const COUNTERPART = { received: "Caller", made: "Subagent" } as const;

export function versionInWords(version: number): string {
  return version === DRAFT_VERSION ? "Draft" : `Version ${version}`;
}

export function figuresInWords(figures: ActivityFigures): string {
  const { calls, failures, p50Ms, p95Ms, thumbsUp, thumbsDown } = figures;
  if (calls === 0) return "No calls";
  return [
    plural(calls, "call"),
    plural(failures, "failure"),
    `p50 ${formatSpan(p50Ms)}`,
    `p95 ${formatSpan(p95Ms)}`,
    costInWords(figures),
    ...(thumbsUp + thumbsDown > 0 ? [`${thumbsUp} up, ${thumbsDown} down`] : []),
  ].join(" · ");
}
