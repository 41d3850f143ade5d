import { cut, mentionText, type Suggestion, splitMentions } from "@retinue/contracts";

const DESCRIPTION_CHARS = 1000;

/** Models wrap a text in a fence or in quotation marks although they are asked not to. */
function unwrapped(answer: string): string {
  return answer
    .trim()
    .replace(/^```\w*\n(.*)\n```$/s, "$1")
    .replace(/^["“]([^"“”]*)["”]$/, "$1")
    .trim();
}

/** A description is plain text, so a mention in it becomes a name. */
export function toDescription(answer: string): string {
  const pieces = splitMentions(unwrapped(answer)).map((piece) =>
    typeof piece === "string" ? piece : piece.name,
  );
  return cut(pieces.join("").replace(/\s+/g, " "), DESCRIPTION_CHARS - 1);
}

/** Mentions each subagent exactly once and nothing else, whatever the model wrote. */
export function toDelegation(answer: string, subagents: Suggestion["subagents"]): string {
  const unmentioned = new Map(subagents.map((agent) => [agent.id, agent]));
  const written = splitMentions(unwrapped(answer)).map((piece) => {
    if (typeof piece === "string") return piece;
    const agent = unmentioned.get(piece.id);
    unmentioned.delete(piece.id);
    return agent ? mentionText("agent", agent.id, agent.name) : piece.name;
  });

  let text = written.join("");
  // Longest first, so that "Writer" does not take the place of "Writer Lead".
  for (const { id, name, description } of [...unmentioned.values()].sort(
    (a, b) => b.name.length - a.name.length,
  )) {
    const mention = mentionText("agent", id, name);
    text = withMention(text, name, mention) ?? `${text}\n- ${mention}${description && `: ${description}`}`;
  }
  return text;
}

/** In the place of the first time that the name stands as plain words. Null: it never does. */
function withMention(text: string, name: string, mention: string): string | null {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const asWords = new RegExp(`(?<![\\p{L}\\p{N}])@?${escaped}(?![\\p{L}\\p{N}])`, "u");
  const pieces = splitMentions(text);
  const at = pieces.findIndex((piece) => typeof piece === "string" && asWords.test(piece));
  if (at === -1) return null;
  return pieces
    .map((piece, index) => {
      if (typeof piece !== "string") return mentionText(piece.kind, piece.id, piece.name);
      return index === at ? piece.replace(asWords, () => mention) : piece;
    })
    .join("");
}
