import { cut, Id, mentionText, type Page, typedText, WebToolName } from "@retinue/contracts";
import {
  checkDraft,
  getAgent,
  listAgents,
  listCollections,
  listIntegrations,
  listSkills,
  listSubagents,
  readyWebTools,
} from "@retinue/workspace";
import { z } from "zod";
import { answer, builderTool } from "./tool.ts";

const reads = { readOnly: true, repeatable: true };
const Search = z.object({
  search: typedText(200).optional().describe("A word to look for. Omit it to see all."),
});
const ByAgent = z.object({ agent_id: Id });

const DESCRIPTION_CHARS = 200;

function listed<Item extends { description: string }>(page: Page<Item>, show: (item: Item) => object) {
  const items = page.items.map((item) => ({
    ...show(item),
    description: cut(item.description, DESCRIPTION_CHARS),
  }));
  return page.nextCursor ? [...items, "There are more. Search to find them."] : items;
}

export const listAgentsTool = builderTool({
  ...reads,
  name: "list_agents",
  description:
    "List the agents that the person may use. Only those with can_edit can be changed or attached.",
  parameters: Search,
  async run({ search }, actor) {
    const agents = listed(await listAgents(actor, { search, limit: 40 }), ({ id, name, role, version }) => ({
      id,
      mention: mentionText("agent", id, name),
      can_edit: role !== "user",
      published: version !== null,
    }));
    return answer({ agents });
  },
});

export const readAgentTool = builderTool({
  ...reads,
  name: "read_agent",
  description:
    "Read an agent's draft, with its subagents. Of one that the person may only use, you get the description.",
  parameters: ByAgent,
  async run({ agent_id: id }, actor) {
    const agent = await getAgent(actor, id);
    const { name, icon, description } = agent;
    const shown = { id, name, icon, description, mention: mentionText("agent", id, name) };
    if (agent.role === "user") return answer({ ...shown, can_edit: false }, name);
    const subagents = listed(await listSubagents(actor, id), (one) => ({
      id: one.id,
      mention: mentionText("agent", one.id, one.name),
    }));
    const draft = {
      ...shown,
      published: agent.version !== null,
      callable: agent.callable,
      ask_as_subagent: agent.askAsSubagent,
      may_call: agent.delegation.mode,
      subagents,
      skills: agent.skills.map((skill) => skill.id),
      knowledge: agent.knowledge.map((collection) => collection.id),
      web_tools: agent.webTools,
      integration_tools: agent.integrations.flatMap(({ tools }) => tools),
      starters: agent.starters,
      chain: agent.chain ?? undefined,
      instructions: agent.instructions,
    };
    return answer(draft, name);
  },
});

export const listLibraryTool = builderTool({
  ...reads,
  name: "list_library",
  description:
    "List the skills, knowledge collections and web tools that you can attach, and the integrations that the person can.",
  parameters: Search,
  async run({ search }, actor) {
    const query = { search, limit: 20 };
    const [skills, knowledge, integrations, webTools] = await Promise.all([
      listSkills(actor, query),
      listCollections(actor, query),
      listIntegrations(actor, query),
      readyWebTools(actor, WebToolName.options),
    ]);
    return answer({
      skills: listed(skills, ({ id, name }) => ({ id, mention: mentionText("skill", id, name) })),
      knowledge: listed(knowledge, ({ id, name }) => ({ id, mention: mentionText("knowledge", id, name) })),
      web_tools: webTools,
      integrations: listed(integrations, ({ name }) => ({ name })),
    });
  },
});

export const checkAgentTool = builderTool({
  ...reads,
  name: "check_agent",
  description:
    "Run the set-up checks on an agent's draft. Call it once your changes are made, not alongside them.",
  parameters: ByAgent,
  async run({ agent_id }, actor) {
    const { name, problems } = await checkDraft(actor, agent_id);
    return answer({ problems }, name);
  },
});
