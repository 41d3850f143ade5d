import type { AgentConfig, AgentRole } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { callableAgents } from "../agents/live.ts";
import { keyOf, type Listing, type Member, readMembers } from "./members.ts";

const MAX_MEMBERS = 200;

/** Who can call whom, as far as the asker may know. */
export type Team = {
  root: Member;
  /** The root first, then level by level. */
  members: Member[];
  /** Whom each one lists. */
  callees: Map<Member, Member[]>;
  /** Whom "Any callable agent" stands for. Empty unless a member calls any. */
  anyone: Member[];
  /** Those that list agents which the asker may not see. */
  hiding: Set<Member>;
  truncated: boolean;
};

export function modeOf({ chain, delegation, approvals }: AgentConfig): AgentConfig["delegation"]["mode"] {
  if (chain) return "selected";
  return approvals.invoke_agent === "deny" ? "off" : delegation.mode;
}

/** Nothing runs below an agent that cannot be called, and one that the asker may not use tells nothing. */
const isFollowed = ({ state, role }: Member) => state === "ready" && role !== null;

export const callsAny = (member: Member) => isFollowed(member) && modeOf(member.config) === "any";

function listingsOf(member: Member): Listing[] {
  return isFollowed(member) && modeOf(member.config) === "selected" ? member.config.delegation.agents : [];
}

/** An editor sees all that an agent lists. Anyone else sees only what they could find by themselves. */
function isShown(actor: Actor, caller: Member, agent: Member): boolean {
  if (caller.edits) return true;
  return agent.state !== "deleted" && may(actor, { to: agent.version === null ? "edit" : "use", agent });
}

function rootOf(id: string, role: AgentRole | null, config: AgentConfig): Member {
  const { name, icon, description } = config;
  return {
    ...{ key: id, id, name, icon, description, role, config },
    ...{ version: null, pinned: false, state: "ready" },
    ...{ edits: true, draftName: name, hasUnpublishedChanges: false },
  };
}

/** `config` at the top, and below it what would run. One query for each level, and one for "any". */
export async function readTeam(
  actor: Actor,
  { id, role }: { id: string; role: AgentRole | null },
  config: AgentConfig,
): Promise<Team> {
  const root = rootOf(id, role, config);
  const team: Team = {
    root,
    members: [root],
    callees: new Map(),
    anyone: [],
    hiding: new Set(),
    truncated: false,
  };
  const read = new Map<string, Member>();
  const find = (listing: Listing) => (listing.id === id ? root : read.get(keyOf(listing)));

  function admit(member: Member): boolean {
    if (team.members.includes(member)) return true;
    if (team.members.length < MAX_MEMBERS) team.members.push(member);
    else team.truncated = true;
    return !team.truncated;
  }

  let hasReadAny = false;
  for (let done = 0; done < team.members.length; ) {
    const level = team.members.slice(done);
    done = team.members.length;
    const readsAny: boolean = !hasReadAny && level.some(callsAny);
    hasReadAny ||= readsAny;
    const anyone = readsAny ? (await callableAgents(actor, "any")).map((agent) => ({ id: agent.id })) : [];
    const unread = [...level.flatMap(listingsOf), ...anyone].filter((listing) => !find(listing));
    const wanted = [...new Map(unread.map((listing) => [keyOf(listing), listing])).values()];
    if (wanted.length > 0)
      for (const member of await readMembers(actor, wanted)) read.set(member.key, member);

    for (const caller of level) {
      const callees = listingsOf(caller).flatMap((listing) => find(listing) ?? []);
      const shown = callees.filter((callee) => isShown(actor, caller, callee) || callee === root);
      if (callees.some((callee) => callee.state === "ready" && !shown.includes(callee)))
        team.hiding.add(caller);
      team.callees.set(caller, shown.filter(admit));
    }
    const others = anyone.flatMap((listing) => find(listing) ?? []).filter((member) => member !== root);
    team.anyone.push(...others.filter(admit));
  }
  return team;
}

/** Whom the agent at the top is set to call. */
export function subagentsOf(team: Team): Member[] {
  return team.callees.get(team.root) ?? [];
}
