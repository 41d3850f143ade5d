import { type Budget, LIMITS, type LimitName, type MaxDepth, type Tier } from "@retinue/contracts";

/** An agent whose setting a limit is. */
export type Setter = { agentId: string; name: string };

/** A limit that was reached. The message says which it is and who can raise it. */
export type Limit = {
  limit: LimitName;
  message: string;
  agentId?: string;
};

export type DepthLimit = { max: MaxDepth; setter: Setter };

/** The root sets the depth; a subagent inherits it, and can only tighten it. */
export function inheritDepth(inherited: DepthLimit | null, own: MaxDepth | null, setter: Setter): DepthLimit {
  if (!inherited) return { max: own ?? LIMITS.defaultMaxDepth, setter };
  const tightens = typeof own === "number" && (inherited.max === "unlimited" || own < inherited.max);
  return tightens ? { max: own, setter } : inherited;
}

/** The limit that keeps a run at `depth` from delegating, if one does. */
export function depthReached(
  name: string,
  depth: number,
  { max, setter }: DepthLimit,
  tier: Tier,
): Limit | null {
  if (tier.depthCeiling !== null && depth >= tier.depthCeiling) {
    return {
      limit: "depth",
      message: `${name} cannot delegate: the ${tier.name} tier allows a depth of ${tier.depthCeiling}. The operator can change the workspace's tier.`,
    };
  }
  if (max === "unlimited" || depth < max) return null;
  return {
    limit: "depth",
    message: `${name} cannot delegate: the depth limit of ${max} is reached. An editor of ${setter.name} can raise it under Subagents.`,
    agentId: setter.agentId,
  };
}

export function cycleReached(path: Setter[], target: Setter): Limit | null {
  if (!path.some((step) => step.agentId === target.agentId)) return null;
  const names = [...path, target].map((step) => step.name).join(" → ");
  return {
    limit: "cycle",
    message: `${names} is a cycle: an agent that is already on the call path cannot be called again. This cannot be raised, but an editor can change who calls whom.`,
    agentId: path.at(-1)?.agentId,
  };
}

/** What one message from the person has set going. */
export type Reach = { subagents: number; agentIds: string[]; configIds: string[] };

/** `targetId` is null for a clone or helper, which is no further agent. */
export function reachExceeded(reach: Reach, targetId: string | null, tier: Tier): Limit | null {
  if (reach.subagents >= tier.subagentsPerMessage) {
    return {
      limit: "subagents_per_message",
      message: `One message starts at most ${tier.subagentsPerMessage} subagents on the ${tier.name} tier. Send another message to go on, or ask the operator for a higher tier.`,
    };
  }
  if (targetId === null || reach.agentIds.includes(targetId)) return null;
  if (reach.agentIds.length < LIMITS.agentsPerMessage) return null;
  return {
    limit: "agents_per_message",
    message: `One message reaches at most ${LIMITS.agentsPerMessage} different agents. This cannot be raised; send another message to go on.`,
  };
}

export const CONFIGS_REACHED: Limit = {
  limit: "configs_per_message",
  message: `One message loads at most ${LIMITS.configsPerMessage} agent configurations, so further agents were not offered. This cannot be raised; send another message to go on.`,
};

export function stepsReached(setter: Setter, maxSteps: number): Limit {
  return {
    limit: "steps",
    message: `${setter.name} reached its limit of ${maxSteps} steps. An editor of the agent can raise it in the model settings.`,
    agentId: setter.agentId,
  };
}

export function broadcastsReached(name: string): Limit {
  return {
    limit: "broadcasts",
    message: `${name} has sent the ${LIMITS.broadcastsPerRun} broadcasts that one run may send. This cannot be raised.`,
  };
}

/** A budget, and what the ledger holds against it. */
export type Account = {
  budget: Budget;
  setter: Setter;
  /** The parts that the agent left to the workspace's default. */
  defaulted: string[];
  tokens: number;
  costUsd: number;
  toolCalls: number;
  /** A call was refused. Until then, an agent that has used exactly its tool calls may still answer. */
  toolCallRefused: boolean;
};

export function openAccount(own: Budget, setter: Setter, defaults: Partial<Budget> = {}): Account {
  const budget = {
    tokens: own.tokens ?? defaults.tokens ?? null,
    toolCalls: own.toolCalls ?? defaults.toolCalls ?? null,
    costUsd: own.costUsd ?? defaults.costUsd ?? null,
  };
  const defaulted = Object.entries(own).flatMap(([part, value]) => (value === null ? [part] : []));
  return { budget, setter, defaulted, tokens: 0, costUsd: 0, toolCalls: 0, toolCallRefused: false };
}

export function budgetSpent(account: Account): Limit | null {
  const { budget, setter } = account;
  const spent = (part: keyof Budget, limit: LimitName, amount: string): Limit => ({
    limit,
    message: account.defaulted.includes(part)
      ? `The workspace's default budget of ${amount} is spent. Go on with a new message, or ask an admin to raise it or an editor of ${setter.name} to set its own.`
      : `The budget of ${amount} for ${setter.name} is spent. Go on with a new message, or ask an editor of ${setter.name} to raise it.`,
    agentId: setter.agentId,
  });
  if (budget.tokens !== null && account.tokens >= budget.tokens) {
    return spent("tokens", "budget_tokens", `${budget.tokens.toLocaleString("en")} tokens`);
  }
  if (budget.costUsd !== null && account.costUsd >= budget.costUsd) {
    return spent("costUsd", "budget_cost", `$${budget.costUsd} in cost`);
  }
  return account.toolCallRefused
    ? spent("toolCalls", "budget_tool_calls", `${budget.toolCalls} tool calls`)
    : null;
}

/** How long a subagent has to sum up once its time is over. */
export function graceMs(limitMs: number): number {
  return Math.min(30_000, Math.max(1000, limitMs / 10));
}
