import { diffLines, diffWordsWithSpace } from "diff";

export type Piece = { kind: "same" | "removed" | "added"; text: string };

/** The work grows with the square of the edits. Past this many, lines are compared, and then nothing is. */
const BOUND = { maxEditLength: 1500 };

/** Neighbouring changed words make one phrase, which reads better than each word beside its replacement. */
export function wordDiff(before: string, after: string): Piece[] {
  const parts = diffWordsWithSpace(before, after, BOUND) ??
    diffLines(before, after, BOUND) ?? [
      { value: before, removed: true, added: false },
      { value: after, removed: false, added: true },
    ];
  const pieces: Piece[] = [];
  let removed = "";
  let added = "";
  function endPhrase() {
    pieces.push({ kind: "removed", text: removed }, { kind: "added", text: added });
    removed = added = "";
  }
  for (const [index, part] of parts.entries()) {
    const joinsPhrase = part.value === " " && index > 0 && index < parts.length - 1;
    if (part.removed) removed += part.value;
    else if (part.added) added += part.value;
    else if (joinsPhrase) {
      removed += " ";
      added += " ";
    } else {
      endPhrase();
      pieces.push({ kind: "same", text: part.value });
    }
  }
  endPhrase();
  return pieces.filter(({ text }) => text !== "");
}
