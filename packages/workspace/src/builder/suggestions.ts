import { cut, mentionText, RetinueError, type Suggestion, type SuggestionKind } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { readDraft } from "../agents/draft-store.ts";
import { listSubagents } from "../agents/relatives.ts";
import { resolveMentions } from "../mentions/index.ts";
import { WRITER_TASKS } from "./prompts.ts";

// Together they keep the request within the length of a message.
const INSTRUCTION_CHARS = 12_000;
const DESCRIPTION_CHARS = 500;
const MOST_SUBAGENTS = 50;

/** The message that asks the writer for this text. */
export async function suggestionRequest(
  actor: Actor,
  agentId: string,
  what: SuggestionKind,
): Promise<{ text: string } & Pick<Suggestion, "subagents">> {
  const { name, instructions } = await resolveMentions(actor, (await readDraft(actor, agentId)).draft);
  const { items } = await listSubagents(actor, agentId);
  const refusal = (message: string) => new RetinueError("invalid_input", message);
  if (what === "delegation" && items.length === 0) throw refusal("Add a subagent first.");
  if (what === "delegation" && items.length > MOST_SUBAGENTS)
    throw refusal(
      `This can be written for at most ${MOST_SUBAGENTS} subagents. Group them under a few leads.`,
    );

  const subagents = items
    .slice(0, MOST_SUBAGENTS)
    .map(({ id, name, description }) => ({ id, name, description: cut(description, DESCRIPTION_CHARS) }));
  const agent = {
    name,
    instructions: cut(instructions, INSTRUCTION_CHARS),
    subagents: subagents.map(({ id, name, description }) =>
      what === "delegation"
        ? { mention: mentionText("agent", id, name), description }
        : { name, description },
    ),
  };
  return { text: `${WRITER_TASKS[what]}\n\n${JSON.stringify(agent)}`, subagents };
}
