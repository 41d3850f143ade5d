import {
  type AgentConfig,
  type CheckFix,
  type Mention,
  mentionsIn,
  type SetUpCheck,
  splitMentions,
} from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { usableBy } from "../access/audience.ts";
import { may } from "../access/permissions.ts";
import { agentProfiles } from "../agents/profiles.ts";
import { visibleTo } from "../knowledge/collections.ts";
import { advice, listed, problem } from "./check.ts";
import type { Member } from "./members.ts";
import { subagentsOf, type Team } from "./team.ts";

const MAX_REMOVED_MENTIONS = 20;

const folded = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");

/** Other scripts run words together, or add particles to them, so a name there has no edge to look for. */
const SPACED = "[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}\\d]";
const isSpaced = new RegExp(SPACED, "u");

function patternOf(name: string): RegExp {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const before = isSpaced.test(name.slice(0, 1)) ? `(?<!${SPACED})` : "";
  const after = isSpaced.test(name.slice(-1)) ? `s?(?!${SPACED})` : "";
  return new RegExp(before + literal + after, "gu");
}

type Named = Pick<Member, "id" | "name" | "draftName">;

/** Those that the text neither mentions nor names. "Invoice Checker" does not name a colleague called "Checker". */
export function unmentioned<Agent extends Named>(instructions: string, agents: Agent[]): Agent[] {
  const pieces = splitMentions(instructions);
  let text = folded(pieces.filter((piece) => typeof piece === "string").join("\0"));
  const namesOf = ({ name, draftName }: Named) => [name, draftName ?? name].map((one) => folded(one).trim());
  const found = new Set<string>();
  for (const name of [...new Set(agents.flatMap(namesOf))].sort((a, b) => b.length - a.length)) {
    const rest = name ? text.replace(patternOf(name), "\0") : text;
    if (rest !== text) found.add(name);
    text = rest;
  }
  return agents.filter(
    (agent) => !instructions.includes(agent.id) && !namesOf(agent).some((name) => found.has(name)),
  );
}

function unmentionedCheck(config: AgentConfig, team: Team): SetUpCheck[] {
  const wanted = subagentsOf(team).filter(({ state }) => state === "ready" || state === "unpublished");
  const missing = unmentioned(config.instructions, wanted);
  if (missing.length === 0) return [];
  const names = missing.map(({ name }) => name);
  const message = `The instructions never mention ${listed(names, "disjunction")}. Say when to hand ${missing.length === 1 ? "it" : "each"} work.`;
  return [
    advice("subagent_not_mentioned", message, {
      agentIds: missing.map(({ id }) => id),
      fixes: [{ do: "write", what: "delegation" }],
    }),
  ];
}

/** Today's names of those that the person could attach again. */
async function attachable(actor: Actor, mentions: Mention[]): Promise<Map<string, string | null>> {
  const { prisma } = actor.services.db;
  const ids = mentions.map(({ id }) => id);
  const select = { id: true, name: true };
  const [agents, skills, collections] = await Promise.all([
    agentProfiles(actor, ids),
    prisma.skill.findMany({
      where: { ...(await usableBy(actor)), id: { in: ids }, name: { not: null } },
      select,
    }),
    prisma.collection.findMany({ where: { AND: [await visibleTo(actor), { id: { in: ids } }] }, select }),
  ]);
  const found = [...agents.filter((agent) => may(actor, { to: "attach", agent })), ...skills, ...collections];
  return new Map(found.map(({ id, name }) => [id, name]));
}

async function removedMentionChecks(actor: Actor, config: AgentConfig, team: Team): Promise<SetUpCheck[]> {
  const { mode, agents } = config.delegation;
  const callable = { off: [], selected: agents, any: team.anyone }[mode];
  const attached = { agent: [team.root, ...callable], skill: config.skills, knowledge: config.knowledge };
  const loose = mentionsIn(config.instructions).filter(
    ({ kind, id }) => !attached[kind].some((other) => other.id === id),
  );
  const removed = [...new Map(loose.map((one) => [one.id, one])).values()].slice(0, MAX_REMOVED_MENTIONS);
  if (removed.length === 0) return [];
  const names = await attachable(actor, removed);
  return removed.map(({ kind, id, name }) => {
    const canAttach = names.has(id) && (kind !== "agent" || mode !== "any");
    const attach: CheckFix[] = canAttach ? [{ do: "attach", kind, id }] : [];
    const lack = kind === "agent" ? "this agent cannot call" : "is not attached";
    return problem("mention_removed", `The instructions mention ${names.get(id) ?? name}, which ${lack}.`, {
      fixes: [...attach, { do: "unmention", id }],
    });
  });
}

export async function instructionChecks(
  actor: Actor,
  config: AgentConfig,
  team: Team,
): Promise<SetUpCheck[]> {
  return [...unmentionedCheck(config, team), ...(await removedMentionChecks(actor, config, team))];
}
