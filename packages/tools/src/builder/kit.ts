import { builderChat, builtInId } from "@retinue/workspace";
import type { KitLoader } from "../kit.ts";
import { checkAgentTool, listAgentsTool, listLibraryTool, readAgentTool } from "./reading.ts";
import { attachTool, createAgentTool, detachTool, editAgentTool } from "./writing.ts";

const TOOLS = [
  ...[listAgentsTool, readAgentTool, listLibraryTool],
  ...[createAgentTool, editAgentTool, attachTool, detachTool, checkAgentTool],
];

export const loadBuilder: KitLoader = async ({ scope, agentId, conversationId }) => {
  if (agentId !== builtInId(scope, "builder")) return { tools: [] };
  const chat = await builderChat(scope, conversationId);
  // Anywhere else, nobody would be shown its changes.
  if (!chat)
    return { tools: [], notices: ["The builder changes agents only in its own chat, under Agents."] };
  return {
    tools: TOOLS.map((tool) => tool({ scope, conversationId })),
    guidance: chat.open
      ? `The person has this agent open in the editor, and means it unless they name another: ${JSON.stringify(chat.open)}`
      : "The person has no agent open in the editor.",
  };
};
