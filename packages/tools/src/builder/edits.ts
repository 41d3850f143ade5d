import {
  AgentConfig,
  cut,
  Id,
  type MentionKind,
  mentionsIn,
  RetinueError,
  WebToolName,
} from "@retinue/contracts";
import { z } from "zod";

export const Attachments = z.strictObject({
  subagents: z.array(Id).optional().describe("Agents' ids."),
  skills: z.array(Id).optional().describe("Skills' ids."),
  knowledge: z.array(Id).optional().describe("Collections' ids."),
  web_tools: z.array(WebToolName).optional(),
});
type Attachments = z.infer<typeof Attachments>;

const refusal = (message: string) => new RetinueError("invalid_input", message);

export function checked(config: unknown): AgentConfig {
  const { data, error } = AgentConfig.safeParse(config);
  if (error) throw refusal(z.prettifyError(error));
  return data;
}

function adding<Item extends { id: string }>(list: Item[], ids: string[] = []) {
  const fresh = [...new Set(ids)].filter((id) => !list.some((item) => item.id === id));
  return [...list, ...fresh.map((id) => ({ id }))];
}

/** A chain's list of subagents follows from its stages. */
function keepStages({ name, chain }: AgentConfig, subagents: string[] = []): void {
  if (chain && subagents.length > 0)
    throw refusal(`${name} is a chain, which has stages instead of subagents. The person edits those.`);
}

export function attach(
  draft: AgentConfig,
  { subagents = [], skills, knowledge, web_tools = [] }: Attachments,
) {
  keepStages(draft, subagents);
  const { mode, agents } = draft.delegation;
  return checked({
    ...draft,
    skills: adding(draft.skills, skills),
    knowledge: adding(draft.knowledge, knowledge),
    webTools: [...new Set([...draft.webTools, ...web_tools])],
    delegation: {
      ...draft.delegation,
      mode: mode === "off" && subagents.length > 0 ? "selected" : mode,
      agents: adding(agents, subagents),
    },
  });
}

export function detach(
  draft: AgentConfig,
  { subagents, skills, knowledge, web_tools }: Attachments,
): AgentConfig {
  keepStages(draft, subagents);
  return {
    ...draft,
    skills: draft.skills.filter(({ id }) => !skills?.includes(id)),
    knowledge: draft.knowledge.filter(({ id }) => !knowledge?.includes(id)),
    webTools: draft.webTools.filter((name) => !web_tools?.includes(name)),
    delegation: {
      ...draft.delegation,
      agents: draft.delegation.agents.filter(({ id }) => !subagents?.includes(id)),
    },
  };
}

/** As in the editor, a new mention attaches what it names. So an id that a model made up is refused. */
export function attachMentioned(draft: AgentConfig, formerInstructions = ""): AgentConfig {
  const former = new Set(mentionsIn(formerInstructions).map(({ id }) => id));
  const fresh = mentionsIn(draft.instructions).filter(({ id }) => !former.has(id));
  const idsOf = (wanted: MentionKind) => fresh.filter(({ kind }) => kind === wanted).map(({ id }) => id);
  return attach(draft, { subagents: idsOf("agent"), skills: idsOf("skill"), knowledge: idsOf("knowledge") });
}

export function replaceOnce(text: string, { find, replace }: { find: string; replace: string }): string {
  const pieces = text.split(find);
  if (pieces.length === 2) return pieces.join(replace);
  throw refusal(
    `The instructions hold ${JSON.stringify(cut(find, 80))} ${pieces.length - 1} times, not once. Nothing was changed. Read the agent again.`,
  );
}
