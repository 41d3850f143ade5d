import { isEmpty, type RunSetup } from "@retinue/agent";
import type { AgentConfig, RunKind } from "@retinue/contracts";
import { type Caller, invokeAgent } from "./delegation/invoke-agent.ts";
import { broadcastToSiblings, SUPERVISION_TOOLS } from "./delegation/supervise.ts";
import { askUser } from "./people/ask-user.ts";
import type { Tool } from "./tool.ts";

type RunTraits = { kind: RunKind; config: AgentConfig; setup: RunSetup };

const allowedBy = (config: AgentConfig) => (tool: Tool) => config.approvals[tool.name] !== "deny";

/** Those of the agent's tools that this run works with. */
export function workTools(tools: Tool[], { kind, config, setup: { toolScope } }: RunTraits): Tool[] {
  if (config.chain) return [];
  return tools
    .filter(allowedBy(config))
    .filter((tool) => kind !== "researcher" || tool.readOnly)
    .filter((tool) => !tool.integration || !toolScope || toolScope.includes(tool.integration));
}

/** The tools by which a run deals with other runs and with the person. */
export function teamTools(caller: Caller, { kind, config, setup }: RunTraits): Tool[] {
  if (config.chain) return [invokeAgent(caller)];
  const tools: Tool[] = [
    ...(isEmpty(caller.roster) ? [] : [invokeAgent(caller), ...SUPERVISION_TOOLS]),
    ...(setup.siblingCount > 0 ? [broadcastToSiblings] : []),
    ...(kind === "root" || config.askAsSubagent ? [askUser] : []),
  ];
  return tools.filter(allowedBy(config));
}

export function needsApproval(tool: Tool, { approvals }: AgentConfig): boolean {
  // A question is itself put to the person, so there is nothing to approve first.
  if (tool.name === askUser.name) return false;
  return (approvals[tool.name] ?? (tool.asksFirst ? "ask" : "allow")) === "ask";
}
