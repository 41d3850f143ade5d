import { type AgentConfig, Id, mentionText } from "@retinue/contracts";
import { createInChat, editInChat } from "@retinue/workspace";
import { z } from "zod";
import { Attachments, attach, attachMentioned, checked, detach, replaceOnce } from "./edits.ts";
import { answer, builderTool } from "./tool.ts";

/** All that the builder can set. It is strict, so that a model which tries for more hears that it cannot. */
const Fields = z.strictObject({
  name: z.string(),
  icon: z.string().optional().describe("One emoji."),
  description: z
    .string()
    .describe("For its callers: what it does, when to call it, what it needs and returns."),
  instructions: z.string().describe("The whole text. Whatever it mentions is attached."),
  starters: z.array(z.string()).optional().describe("Up to six first messages that a new chat offers."),
  callable: z.boolean().optional().describe("Whether other agents can hand it work. At first they can."),
  ask_as_subagent: z
    .boolean()
    .optional()
    .describe("Whether it may ask the person while it works as a subagent."),
});

function fieldsOf({ ask_as_subagent, ...fields }: Partial<z.infer<typeof Fields>>) {
  return { ...fields, ...(ask_as_subagent !== undefined && { askAsSubagent: ask_as_subagent }) };
}

function outcome({ draft, changed }: { draft: AgentConfig; changed: boolean }) {
  return answer({ outcome: changed ? "The draft is saved." : "The draft was already so." }, draft.name);
}

export const createAgentTool = builderTool({
  name: "create_agent",
  description: "Create an agent, as a draft that the person owns. The result has its id and its mention.",
  parameters: Fields.extend(Attachments.shape),
  readOnly: false,
  repeatable: true,
  async run({ subagents, skills, knowledge, web_tools, ...fields }, actor, conversationId) {
    const config = attachMentioned(
      attach(checked(fieldsOf(fields)), { subagents, skills, knowledge, web_tools }),
    );
    const { id, existed } = await createInChat(actor, conversationId, config);
    const note = existed
      ? "This chat has already created an agent of this name, which was left as it is. Change it with edit_agent."
      : undefined;
    return answer({ id, mention: mentionText("agent", id, config.name), note }, config.name);
  },
});

export const editAgentTool = builderTool({
  name: "edit_agent",
  description: "Change an agent's draft. What you leave out stays as it is.",
  parameters: Fields.partial().extend({
    agent_id: Id,
    instruction_edits: z
      .array(z.object({ find: z.string().min(1), replace: z.string() }))
      .optional()
      .describe(
        "Changes parts of the instructions; prefer it to rewriting them. Each `find` must occur exactly once.",
      ),
  }),
  readOnly: false,
  // A replacement may hold the text that it replaces.
  repeatable: false,
  async run({ agent_id, instruction_edits = [], ...fields }, actor, conversationId) {
    const edited = await editInChat(actor, conversationId, agent_id, (draft) => {
      const instructions = instruction_edits.reduce(replaceOnce, fields.instructions ?? draft.instructions);
      return attachMentioned(checked({ ...draft, ...fieldsOf(fields), instructions }), draft.instructions);
    });
    return outcome(edited);
  },
});

function attachmentTool(name: string, description: string, change: typeof detach) {
  return builderTool({
    name,
    description,
    parameters: Attachments.extend({ agent_id: Id }),
    readOnly: false,
    repeatable: true,
    run: async ({ agent_id, ...attachments }, actor, conversationId) =>
      outcome(await editInChat(actor, conversationId, agent_id, (draft) => change(draft, attachments))),
  });
}

export const attachTool = attachmentTool(
  "attach_to_agent",
  "Add subagents, skills, knowledge or web tools to an agent's draft. Its instructions should say when to use each.",
  attach,
);

export const detachTool = attachmentTool(
  "detach_from_agent",
  "Take subagents, skills, knowledge or web tools off an agent's draft. Nothing is deleted.",
  detach,
);
