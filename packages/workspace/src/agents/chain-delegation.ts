import { type AgentConfig, chainAgentIds, RetinueError } from "@retinue/contracts";

/** A chain's subagents are its stages' agents, so that all which reads `delegation` holds for chains too. */
export function withChainDelegation(config: AgentConfig): AgentConfig {
  const { chain, delegation } = config;
  if (!chain) return config;
  const agents = chainAgentIds(chain).map((id) => delegation.agents.find((pin) => pin.id === id) ?? { id });
  return {
    ...config,
    approvals: {},
    delegation: {
      ...delegation,
      mode: "selected",
      agents,
      onNoAccess: "request",
      self: false,
      helpers: false,
      background: false,
      shareConversation: false,
    },
  };
}

/** The rules on listed subagents whose usual advice does not fit a chain. */
export function checkChain(
  next: AgentConfig,
  limit: number,
  before?: { id: string; draft: AgentConfig },
): void {
  if (!next.chain) return;
  const ids = chainAgentIds(next.chain);
  if (before && ids.includes(before.id)) {
    throw new RetinueError("invalid_input", "chain: A chain cannot be one of its own steps.");
  }
  const adds = ids.some((id) => !before?.draft.delegation.agents.some((listed) => listed.id === id));
  if (adds && ids.length > limit) {
    throw new RetinueError(
      "invalid_input",
      `chain: A chain can use at most ${limit} different agents, each in any number of steps. Remove some, or ask the operator to raise RETINUE_MAX_SUBAGENTS.`,
    );
  }
}
