import { isDeepStrictEqual } from "node:util";
import type { AgentConfig } from "@retinue/contracts";

/** All that the builder can set, apart from the lists. */
const FIELDS = {
  name: "name",
  icon: "icon",
  description: "description",
  instructions: "instructions",
  starters: "conversation starters",
  callable: "setting for taking work from other agents",
  askAsSubagent: "setting for asking questions",
} as const satisfies Partial<Record<keyof AgentConfig, string>>;

const isField = (name: string): name is keyof typeof FIELDS => name in FIELDS;

function replayList<Item extends string | { id: string }>(from: Item[], to: Item[], onto: Item[]): Item[] {
  const keyOf = (item: string | { id: string }) => (typeof item === "string" ? item : item.id);
  const has = (list: Item[], item: Item) => list.some((one) => keyOf(one) === keyOf(item));
  const result = onto.filter((item) => has(to, item) || !has(from, item));
  for (const [index, item] of to.entries())
    if (!has(from, item) && !has(result, item)) result.splice(index, 0, item);
  return result;
}

/**
 * Makes the change between `from` and `to` on a draft that may have been edited since. Lists change item by
 * item, so they never clash. `clashes` names the fields that hold a third value, which they keep.
 */
export function replay(from: AgentConfig, to: AgentConfig, onto: AgentConfig) {
  const { mode } = onto.delegation;
  const agents = replayList(from.delegation.agents, to.delegation.agents, onto.delegation.agents);
  // Delegation stays on for the sake of subagents that someone else has added.
  const keepsMode =
    mode !== from.delegation.mode ||
    (to.delegation.mode === "off" && agents.length > to.delegation.agents.length);
  let config: AgentConfig = {
    ...onto,
    skills: replayList(from.skills, to.skills, onto.skills),
    knowledge: replayList(from.knowledge, to.knowledge, onto.knowledge),
    webTools: replayList(from.webTools, to.webTools, onto.webTools),
    delegation: { ...onto.delegation, mode: keepsMode ? mode : to.delegation.mode, agents },
  };
  const clashes: string[] = [];
  for (const field of Object.keys(FIELDS).filter(isField)) {
    if ([from, onto].some((other) => isDeepStrictEqual(other[field], to[field]))) continue;
    if (isDeepStrictEqual(onto[field], from[field])) config = { ...config, [field]: to[field] };
    else clashes.push(FIELDS[field]);
  }
  return { config, clashes };
}

export function withoutSubagents(config: AgentConfig, ids: string[]): AgentConfig {
  const agents = config.delegation.agents.filter(({ id }) => !ids.includes(id));
  return { ...config, delegation: { ...config.delegation, agents } };
}
