import { CITATION_MARK, cut } from "@retinue/contracts";
import type { RunView } from "../state/chat-state.ts";
import { callState, describeCall } from "../steps/describe-call.ts";

const LINE_CHARS = 200;

/** A code span, whose backslashes are its own; an escaped mark; or a mark, which may be only half written. */
const INLINE_MARKS = /`([^`]*)`?|\\([!-/:-@[-`{-~])|\*\*|\\$/g;

function plainLine(markdown: string): string {
  return markdown
    .replace(CITATION_MARK, "")
    .replace(/^[\s#>*|-]+/, "")
    .replace(INLINE_MARKS, "$1$2");
}

/** What a run is doing now, in one line of plain text; its task until it has done anything. */
export function latestLine(run: RunView, person = "you"): string {
  // Calls of one reply run side by side, so the one that holds the run up need not be the last.
  const waiting = run.parts.find((part) => part.kind === "call" && callState(part, run) === "needs_you");
  for (const part of waiting ? [waiting] : run.parts.toReversed()) {
    if (part.kind === "call") {
      const state = callState(part, run);
      const { verb, subject, code } = describeCall(part, state, person);
      return [verb, subject].filter(Boolean).join(code || part.label || state === "no_access" ? " " : ": ");
    }
    if (part.kind !== "reply") continue;
    if (part.purpose === "summary") return "Summarising earlier turns";
    const text = part.text.trimEnd();
    const line = plainLine(text.slice(text.lastIndexOf("\n") + 1));
    if (line !== "") return cut(line, LINE_CHARS);
    if (part.reasoning !== "") return "Thinking…";
  }
  return cut(run.task, LINE_CHARS);
}
