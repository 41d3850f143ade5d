import { cut } from "@retinue/contracts";
import type { RunView } from "../state/chat-state.ts";
import { callState, describeCall } from "../steps/describe-call.ts";

const LINE_CHARS = 200;

/** What a run is doing now, in one line of plain text; its task until it has done anything. */
export function latestLine(run: RunView): string {
  for (const part of run.parts.toReversed()) {
    if (part.kind === "call") {
      const { verb, subject, code } = describeCall(part, callState(part, run));
      return [verb, subject].filter(Boolean).join(code ? " " : ": ");
    }
    if (part.kind !== "reply") continue;
    if (part.purpose === "summary") return "Summarising earlier turns";
    const text = part.text.trimEnd();
    const line = text.slice(text.lastIndexOf("\n") + 1).replace(/^[\s#>*|-]+|\*\*|`/g, "");
    if (line !== "") return cut(line, LINE_CHARS);
    if (part.reasoning !== "") return "Thinking…";
  }
  return cut(run.task, LINE_CHARS);
}
