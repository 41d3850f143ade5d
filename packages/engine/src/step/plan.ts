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
import {
  type JsonObject,
  LIMITS,
  type ResolvedModel,
  type SkillFile,
  type ToolDefinition,
} from "@retinue/contracts";
import { type Caller, definitionOf, type Kit, type Tool, teamTools, workTools } from "@retinue/tools";
import type { Chat } from "../chat/chat.ts";
import { reportLimit } from "../chat/ledger.ts";
import type { LiveRun } from "../chat/state.ts";

/** What a worker reads about a run before it claims it, outside the lock. */
export type Ingredients = Pick<Caller, "lookUp" | "subagents"> & {
  agent: AgentVersion;
  setup: RunSetup;
  callable: Candidate[];
  kits: Kit[];
  model: ResolvedModel | null;
  fallbackModel: ResolvedModel | null;
};

/** How a run works for the length of one claim. */
export type Plan = Pick<Ingredients, "agent" | "setup" | "model" | "fallbackModel"> & {
  system: string;
  tools: ReadonlyMap<string, Tool>;
  definitions: ToolDefinition[];
  notices: string[];
  skillFiles: SkillFile[];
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

/** A run is planned again at each claim, and the chat hears each notice once. */
function announce(chat: Chat, run: LiveRun, notices: string[]): void {
  for (const message of notices.filter((notice) => !run.notices.includes(notice))) {
    run.notices.push(message);
    chat.emit({ type: "tool.unavailable", runId: run.id, message });
  }
}

export function makePlan(chat: Chat, run: LiveRun, ingredients: Ingredients): Plan {
  const { agent, setup, kits, model, fallbackModel, lookUp, subagents } = ingredients;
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
  const own = workTools(
    kits.flatMap((kit) => kit.tools),
    traits,
  );
  const kept = kits.filter((kit) => kit.tools.some((tool) => own.includes(tool)));
  const guidance = kept.flatMap((kit) => kit.guidance ?? []);
  const notices = kits.flatMap((kit) => kit.notices ?? []);
  announce(chat, run, notices);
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
    system: systemPrompt({
      ...traits,
      roster,
      tools: own,
      guidance,
      notices,
      canAsk,
      outputSchema,
      timeLimitMs,
      createdAt,
    }),
    tools: new Map(tools.map((tool) => [tool.name, tool])),
    definitions: tools.map(definitionOf),
    notices,
    skillFiles: kept.flatMap((kit) => kit.skillFiles ?? []),
    outputSchema,
    tooDeep,
  };
}
