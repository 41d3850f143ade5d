import type { WithheldPart } from "@retinue/contracts";
import { type Actor, type RunAccess, usableAgentIds } from "@retinue/workspace";

// A prompt's lines about other agents are JSON with no `<` in it, so nothing inside can end these blocks.
const SIBLINGS = /(?<=^<siblings>\n)[^<]*(?=\n<\/siblings>$)/gm;
const SUBAGENTS = /(?<=^<available_subagents>\n)[^<]*(?=\n<\/available_subagents>$)/gm;
const LISTED_AGENT = /^\{"id":"(?!worker"|researcher")([^"]+)"[^\n]*/gm;
const WITHHELD = "[withheld]";

/**
 * A system prompt also holds what is not its author's: the tasks of the run's siblings, and the agents that
 * the chat's person may call, private ones too.
 */
export async function withoutOtherAgents(
  actor: Actor,
  { personId, readsChat }: RunAccess,
  prompt: string,
): Promise<{ prompt: string; withheld: WithheldPart[] }> {
  if (actor.userId === personId) return { prompt, withheld: [] };
  const listed = [...(prompt.match(SUBAGENTS) ?? []).join("\n").matchAll(LISTED_AGENT)];
  const usable = await usableAgentIds(
    actor,
    listed.flatMap(([, id]) => id ?? []),
  );
  const known = prompt.replace(SUBAGENTS, (block) =>
    block.replace(LISTED_AGENT, (line, id: string) => (usable.has(id) ? line : WITHHELD)),
  );
  const shown = readsChat ? known : known.replace(SIBLINGS, WITHHELD);
  const withheld: WithheldPart[] = [];
  if (known !== prompt) withheld.push("subagents");
  if (shown !== known) withheld.push("siblings");
  return { prompt: shown, withheld };
}
