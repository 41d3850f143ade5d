import type { CheckFix, SetUpCheck } from "@retinue/contracts";
import { areAlike, wordingOf } from "./alike.ts";
import { advice, listed, open, openAgent, problem } from "./check.ts";
import type { Member } from "./members.ts";
import { callsAny, subagentsOf, type Team } from "./team.ts";
import { cycleOf, type Refusal, type Ways } from "./ways.ts";

/** Of one kind. Mending one often mends others, and the rest follow. */
const MAX_REPORTED = 5;

const opening = (member: Member) => (member.edits ? [openAgent(member)] : []);
const removing = ({ id }: Member, name?: string): CheckFix[] => [
  { do: "detach", kind: "agent", ids: [id], name },
];
const arrows = (path: Member[]) => path.map(({ name }) => name).join(" → ");

/** Ends a call where it is listed: here with one click, or in its caller's editor. */
function ending(team: Team, caller: Member, callee: Member): CheckFix[] {
  return caller === team.root ? removing(callee) : opening(caller);
}

function memberCheck(team: Team, member: Member, caller: Member): SetUpCheck[] {
  const { id, name, icon, state, edits, pinned } = member;
  const isOwn = caller === team.root;
  const code = (what: string) => `${isOwn ? "subagent" : "nested"}_${what}`;
  const who = isOwn ? name : `${name}, which ${caller.name} calls,`;
  const about = (...fixes: CheckFix[][]) => ({ agentIds: [id], fixes: fixes.flat() });
  const end = ending(team, caller, member);
  const publish: CheckFix[] = [{ do: "publish", agent: { id, name, icon } }, openAgent(member)];
  const unpin: CheckFix[] = pinned && isOwn ? [{ do: "unpin", id }] : [];

  if (state === "deleted") {
    const list = caller.config.chain ? "stages" : "subagents";
    const message = `${who} was deleted. Remove it from the ${list}${isOwn ? "" : ` of ${caller.name}`}.`;
    return [problem(code("deleted"), message, about(end))];
  }
  if (state === "unpublished") {
    const message = `${who} cannot be called until ${edits ? "you publish" : "one of its editors publishes"} it.`;
    return [problem(code("unpublished"), message, about(edits ? publish : end))];
  }
  if (state === "not_callable") {
    const message = `${who} cannot be called. Turn on its "Other agents can hand work to this agent", and publish it.`;
    return [problem(code("not_callable"), message, about(end, opening(member)))];
  }
  const checks: SetUpCheck[] = [];
  if (member.role === null) {
    const message = `${who} is closed to you, so calls to it are denied in your chats and tests. Ask one of its owners for access.`;
    checks.push(advice(code("no_access"), message, about(end)));
  }
  if (!member.description.trim() && !caller.config.chain) {
    const message = `${who} has no description, so it is hard to route to. Give it one, and publish it.`;
    checks.push(advice(code("no_description"), message, about(opening(member), unpin)));
  }
  if (member.hasUnpublishedChanges && !pinned) {
    const message = `${who} has unpublished changes. Calls to it run version ${member.version}, without them.`;
    checks.push(advice(code("changed"), message, about(publish)));
  }
  return checks;
}

export function memberChecks(team: Team, { planned }: Ways): SetUpCheck[] {
  return [...planned].flatMap(([member, caller]) => memberCheck(team, member, caller));
}

export function alikeChecks(team: Team): SetUpCheck[] {
  const roster = callsAny(team.root) ? team.anyone : subagentsOf(team);
  const described = roster
    .filter(({ state }) => state === "ready" || state === "unpublished")
    .map((member) => ({ member, wording: wordingOf(member.description) }));
  const groups: (typeof described)[] = [];
  for (const one of described) {
    const group = groups.find((others) => others.some(({ wording }) => areAlike(wording, one.wording)));
    if (group) group.push(one);
    else groups.push([one]);
  }
  return groups
    .filter((group) => group.length > 1)
    .slice(0, MAX_REPORTED)
    .map((group) => {
      const members = group.map(({ member }) => member);
      const message = `${listed(members.map(({ name }) => name))} are described alike, so the model may pick the wrong one. Say what sets each apart, and publish them.`;
      return advice("subagents_alike", message, {
        agentIds: members.map(({ id }) => id),
        fixes: members.flatMap(opening).slice(0, 3),
      });
    });
}

function cycleChecks(team: Team, refusals: Refusal[]): SetUpCheck[] {
  const seen = new Set<string>();
  return refusals.flatMap((refusal) => {
    const cycle = cycleOf(refusal);
    const agentIds = [...new Set(cycle.map(({ id }) => id))];
    const key = agentIds.toSorted().join();
    if (seen.has(key)) return [];
    seen.add(key);
    const { caller, callee } = refusal;
    const [first, second] = cycle;
    const leave = first === team.root && second && second !== team.root ? removing(second, second.name) : [];
    const message = `${arrows(cycle)} is a cycle, so the call from ${caller.name} back to ${callee.name} will be refused. Remove one of these calls.`;
    return problem("cycle", message, { agentIds, fixes: [...ending(team, caller, callee), ...leave] });
  });
}

function depthCheck(team: Team, ways: Ways, refusal: Refusal, depthCeiling: number | null): SetUpCheck {
  const { path, caller, callee, limit } = refusal;
  const whose = limit.setter === team.root ? "this agent's" : `${limit.setter?.name ?? "the tier"}'s`;
  const message = `${arrows([...path, callee])} is ${path.length} levels deep, and ${whose} depth limit is ${limit.max}, so ${caller.name} cannot call ${callee.name} there.`;
  const maxDepth = Math.min(ways.depth, depthCeiling ?? ways.depth);
  const fixes: CheckFix[] =
    limit.setter === team.root
      ? [{ do: "deepen", maxDepth }]
      : limit.setter
        ? opening(limit.setter)
        : [...opening(caller), open("See the limits", "/settings/limits")];
  return problem("too_deep", message, { agentIds: [callee.id], fixes });
}

function nestedChainCheck(team: Team, { caller, callee }: Refusal): SetUpCheck {
  const message = `${callee.name} is a chain, which only the agent in the chat can start, so ${caller.name} cannot call it here.`;
  return problem("nested_chain", message, { agentIds: [callee.id], fixes: ending(team, caller, callee) });
}

/** "Any callable agent" reaches an agent's own callers as a matter of course, so only lists are judged. */
export function wayChecks(team: Team, ways: Ways, depthCeiling: number | null): SetUpCheck[] {
  const refused = (why: Refusal["problem"]) =>
    ways.refusals.filter((one) => one.problem === why && !one.viaAny);
  // One for each limit, since raising it mends all that it cuts off.
  const tooDeep = refused("too_deep").filter(
    (one, index, all) => all.findIndex(({ limit }) => limit.setter === one.limit.setter) === index,
  );
  return [
    cycleChecks(team, refused("cycle")),
    tooDeep.map((refusal) => depthCheck(team, ways, refusal, depthCeiling)),
    refused("nested_chain").map((refusal) => nestedChainCheck(team, refusal)),
  ].flatMap((checks) => checks.slice(0, MAX_REPORTED));
}
