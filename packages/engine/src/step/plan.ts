import {
  type AgentVersion,
  type Candidate,
  CONFIGS_REACHED,
  depthReached,
  type Limit,
  NOBODY,
  type Roster,
  type RunSetup,
  rosterOf,
  systemPrompt,
} from "@retinue/agent";
import { type JsonObject, LIMITS, type ResolvedModel, type ToolDefinition } from "@retinue/contracts";
import { type Caller, definitionOf, type Tool, teamTools, workTools } from "@retinue/tools";
import type { Chat } from "../chat/chat.ts";
import { reportLimit } from "../chat/ledger.ts";
import type { LiveRun } from "../chat/state.ts";

/** What a worker reads about a run before it claims it, outside the lock. */
export type Ingredients = Pick<Caller, "lookUp" | "subagents"> & {
  agent: AgentVersion;
  setup: RunSetup;
  callable: Candidate[];
  tools: Tool[];
  model: ResolvedModel | null;
  fallbackModel: ResolvedModel | null;
};

/** How a run works for the length of one claim. */
export type Plan = Pick<Ingredients, "agent" | "setup" | "model" | "fallbackModel"> & {
  system: string;
  tools: ReadonlyMap<string, Tool>;
  definitions: ToolDefinition[];
  outputSchema: JsonObject | null;
  /** The limit that took `invoke_agent` away, if one did. */
  tooDeep: Limit | null;
};

/** Counts the roster against the configurations that one message may load, and drops those past it. */
function withinConfigLimit(chat: Chat, run: LiveRun, roster: Roster): Roster {
  const { configIds } = chat.messageOf(run).reach;
  const agents = roster.agents.filter(({ id }) => {
    if (configIds.includes(id)) return true;
    if (configIds.length >= LIMITS.configsPerMessage) return false;
    configIds.push(id);
    return true;
  });
  if (agents.length < roster.agents.length) reportLimit(chat, run, CONFIGS_REACHED);
  return { ...roster, agents };
}

export function makePlan(chat: Chat, run: LiveRun, ingredients: Ingredients): Plan {
  const { agent, setup, model, fallbackModel, lookUp, subagents } = ingredients;
  const { config } = agent;
  const { kind, timeLimitMs, createdAt } = run;

  const wanted = rosterOf(agent, kind, ingredients.callable);
  const tooDeep =
    config.delegation.mode === "off"
      ? null
      : depthReached(run.name, run.ancestorIds.length, run.depthLimit, chat.tier);
  // Nearly every agent could clone itself; the limit is news only where it keeps one from its team.
  if (tooDeep && kind === "agent" && wanted.agents.length > 0) reportLimit(chat, run, tooDeep);
  const roster =
    tooDeep || config.approvals.invoke_agent === "deny" ? NOBODY : withinConfigLimit(chat, run, wanted);

  const traits = { kind, config, setup };
  const own = workTools(ingredients.tools, traits);
  const integrations = [...new Set(own.flatMap((tool) => tool.integration ?? []))];
  const team = teamTools({ agent, model: setup.model, roster, integrations, lookUp, subagents }, traits);
  const tools = [...own, ...team];

  const outputSchema = kind === "agent" ? config.outputSchema : null;
  const canAsk = team.some((tool) => tool.name === "ask_user");
  return {
    agent,
    setup,
    model,
    fallbackModel,
    system: systemPrompt({ ...traits, roster, tools: own, canAsk, outputSchema, timeLimitMs, createdAt }),
    tools: new Map(tools.map((tool) => [tool.name, tool])),
    definitions: tools.map(definitionOf),
    outputSchema,
    tooDeep,
  };
}
