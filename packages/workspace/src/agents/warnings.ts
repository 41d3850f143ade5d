import { type AgentConfig, BUILT_IN_TOOL_NAMES, cut } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { connectionWarnings } from "../connections/on-agents.ts";
import { integrationWarnings } from "../integrations/attaching.ts";
import { knowledgeWarnings } from "../knowledge/attached.ts";
import { defaultModel } from "../providers/default-model.ts";
import { findProvider, modelRefusal } from "../providers/resolution.ts";
import { findGaps } from "../sharing/gaps.ts";
import { skillWarnings } from "../skills/attaching.ts";
import { webToolWarnings } from "../web-tools/access.ts";
import { type AgentProfile, selectProfiles } from "./profiles.ts";

export type Warning = { code: string; message: string };

/** What will keep an agent from working as its author meant. None of it stops a publish. */
export async function setUpWarnings(actor: Actor, id: string, config: AgentConfig): Promise<Warning[]> {
  const warnings = [
    ...(await modelWarnings(actor, config)),
    ...toolWarnings(config),
    ...(await integrationWarnings(actor, config)),
    ...(await connectionWarnings(actor, config)),
    ...(await skillWarnings(actor, config)),
    ...(await knowledgeWarnings(actor, config)),
    ...(await webToolWarnings(actor, config)),
    ...(await subagentWarnings(actor, config)),
    ...(await accessWarnings(actor, id)),
  ];
  if (config.callable && !config.description.trim()) {
    warnings.unshift({
      code: "no_description",
      message:
        "No description — hard to route to. Say what this agent does, so that others know when to call it.",
    });
  }
  return warnings;
}

/** A guard under a mistyped name guards nothing. */
function toolWarnings({ approvals, integrations }: AgentConfig): Warning[] {
  const names = [...BUILT_IN_TOOL_NAMES, ...integrations.flatMap(({ tools }) => tools)];
  return Object.keys(approvals)
    .filter((name) => !names.includes(name))
    .map((name) => ({
      code: "unknown_tool",
      message: `There is no tool "${name}", so its approval setting does nothing. The tools are ${cut(names.join(", "), 1000)}.`,
    }));
}

async function modelWarnings(actor: Actor, config: AgentConfig): Promise<Warning[]> {
  const warnings: Warning[] = [];
  const model = config.model ?? (await defaultModel(actor));
  if (!model) {
    warnings.push({
      code: "no_model",
      message:
        "This agent has no model to run on. Connect or choose one under Models, or have the operator set RETINUE_MODEL.",
    });
  } else if (await modelRefusal(actor, model)) {
    warnings.push({
      code: "no_model",
      message: `${model.name} is no longer allowed, or its provider was removed. Choose another model.`,
    });
  } else if (config.budget.costUsd !== null) {
    const provider = await findProvider(actor, model.providerId);
    if (!provider?.models.find(({ name }) => name === model.name)?.price) {
      const message = `${model.name} has no price, so it counts nothing toward the cost budget. Price it under Models, or set a budget in tokens.`;
      warnings.push({ code: "unpriced_model", message });
    }
  }
  if (config.fallbackModel && (await modelRefusal(actor, config.fallbackModel))) {
    warnings.push({
      code: "no_fallback_model",
      message: `${config.fallbackModel.name} is no longer allowed, or its provider was removed. Choose another fallback model.`,
    });
  }
  return warnings;
}

async function subagentWarnings(actor: Actor, { delegation }: AgentConfig): Promise<Warning[]> {
  if (delegation.mode !== "selected" || delegation.agents.length === 0) return [];
  const ids = delegation.agents.map(({ id }) => id);
  const listed = await selectProfiles(actor, Prisma.sql`p.id = ANY(${ids}::text[]) ORDER BY p.name`);
  return listed.flatMap(subagentWarning);
}

function subagentWarning({ name, deleted, version, callable, description }: AgentProfile): Warning[] {
  if (deleted) {
    return [{ code: "subagent_deleted", message: `${name} was deleted. Remove it from the subagents.` }];
  }
  if (version === null) {
    return [{ code: "subagent_unpublished", message: `${name} cannot be called until you publish it.` }];
  }
  if (!callable) {
    const message = `${name} cannot be called. Turn on its "Other agents can hand work to this agent", and publish it.`;
    return [{ code: "subagent_not_callable", message }];
  }
  if (!description.trim()) {
    const message = `${name} has no description, so it is hard to route to. Give it one, and publish it.`;
    return [{ code: "subagent_no_description", message }];
  }
  return [];
}

async function accessWarnings(actor: Actor, id: string): Promise<Warning[]> {
  return (await findGaps(actor, id, [])).map(({ agent, peopleCount }) => ({
    code: "subagent_not_shared",
    message: `${peopleCount} of those who can use this agent ${peopleCount === 1 ? "has" : "have"} no access to ${agent.name}. Open Share to grant or request it.`,
  }));
}
