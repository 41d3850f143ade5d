import type { TeamCall, TeamMap, TeamMember } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import type { Member } from "./members.ts";
import { survey } from "./survey.ts";
import { callsAny, modeOf, type Team } from "./team.ts";
import type { Ways } from "./ways.ts";

function toMember(team: Team, ways: Ways, member: Member): TeamMember {
  const { key, id, name, icon, description, version, pinned, role, state, edits, config } = member;
  const spawns = edits && state === "ready" && !config.chain && modeOf(config) !== "off";
  return {
    ...{ key, id, name, icon, description, version, pinned, role, state },
    isChain: config.chain !== null && (edits || (role !== null && version !== null)),
    beyondDepth: !ways.withinDepth.has(member),
    callsAny: callsAny(member),
    callsHidden: team.hiding.has(member),
    hasUnpublishedChanges: member.hasUnpublishedChanges,
    clones: spawns && config.delegation.self,
    helpers: spawns && config.delegation.helpers,
  };
}

function stagesOf({ edits, config }: Member, callee: Member): TeamCall["stages"] {
  return (edits && config.chain ? config.chain.stages : []).flatMap(({ name, steps }, index) =>
    steps.some(({ agentId }) => agentId === callee.id) ? { number: index + 1, name } : [],
  );
}

export async function mapTeam(actor: Actor, id: string): Promise<TeamMap> {
  const { team, ways } = await survey(actor, id);
  const problems = new Map(ways.refusals.map((one) => [`${one.caller.key} ${one.callee.key}`, one.problem]));
  // No agent calls itself, so one is among "any" only for another.
  const anyCallers = team.members.filter(callsAny);
  const anyone = team.anyone.filter((member) => anyCallers.some((caller) => caller !== member));
  return {
    members: team.members.map((member) => toMember(team, ways, member)),
    calls: [...team.callees].flatMap(([caller, callees]) =>
      callees.map((callee) => ({
        from: caller.key,
        to: callee.key,
        stages: stagesOf(caller, callee),
        problem: problems.get(`${caller.key} ${callee.key}`) ?? null,
      })),
    ),
    anyKeys: anyone.map(({ key }) => key),
    depthLimit: Number.isFinite(ways.limit.max) ? ways.limit.max : "unlimited",
    truncated: team.truncated,
  };
}
