export type MentionKind = "agent" | "skill" | "knowledge";

/** How instructions hold a mention. The id counts; the name is what it was called when this was written. */
export function mentionText(kind: MentionKind, id: string, name: string): string {
  return `@[${name.replace(/[[\]\n]/g, " ")}](${kind}:${id})`;
}

export type Mention = { kind: MentionKind; id: string; name: string };

const MENTION = /@\[([^[\]\n]*)\]\((agent|skill|knowledge):([\w-]+)\)/g;

/** The text in order, as plain pieces and mentions. */
export function splitMentions(text: string): (string | Mention)[] {
  const pieces: (string | Mention)[] = [];
  let from = 0;
  for (const { 0: whole, 1: name = "", 2: kind, 3: id = "", index } of text.matchAll(MENTION)) {
    pieces.push(text.slice(from, index), {
      kind: kind === "skill" || kind === "knowledge" ? kind : "agent",
      id,
      name,
    });
    from = index + whole.length;
  }
  return [...pieces, text.slice(from)].filter((piece) => piece !== "");
}

export function mentionsIn(text: string): Mention[] {
  return splitMentions(text).filter((piece) => typeof piece !== "string");
}
