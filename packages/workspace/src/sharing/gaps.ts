import type { Gap, GrantChange, Subject } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { type AgentProfile, agentFor, agentProfiles, labelOf } from "../agents/profiles.ts";
import { SUBJECTS_OF_MEMBER } from "./roles.ts";
import { grantsOf, ownersOf, subjectsOfChanges } from "./subjects.ts";

const MAX_NAMED_PEOPLE = 20;

type Reached = { agent: AgentProfile; through: string[] };
type Member = { name: string; subjectIds: string[] };

const published = (agent: AgentProfile) => (agent.publishedSelects ? agent.publishedSubagentIds : []);

/** Each once, by its shortest way, so that a cycle ends. The root's draft counts for those who can see it. */
async function subagentsAtEveryDepth(actor: Actor, root: AgentProfile): Promise<Reached[]> {
  const drafted = root.draftSelects && may(actor, { to: "edit", agent: root }) ? root.draftSubagentIds : [];
  const ways = new Map<string, string[]>([[root.id, []]]);
  const unseen = (ids: string[], through: string[]) =>
    ids.filter((id) => !ways.has(id) && ways.set(id, through));

  const reached: Reached[] = [];
  let level = unseen([...drafted, ...published(root)], []);
  while (level.length > 0) {
    const callable = (await agentProfiles(actor, level)).filter((agent) => agent.callable);
    const found = callable.map((agent) => ({ agent, through: ways.get(agent.id) ?? [] }));
    reached.push(...found);
    level = found.flatMap(({ agent, through }) => unseen(published(agent), [...through, agent.name]));
  }
  return reached;
}

function membersOf(actor: Actor, subjectIds: string[]): Promise<Member[]> {
  return actor.services.db.prisma.$queryRaw(Prisma.sql`
    SELECT * FROM (
      SELECT u.name, ${SUBJECTS_OF_MEMBER} AS "subjectIds"
      FROM "Membership" m JOIN "User" u ON u.id = m."userId" WHERE m."workspaceId" = ${actor.workspaceId}
    ) member WHERE "subjectIds" && ${subjectIds}::text[] ORDER BY name`);
}

/** The widest subjects first, and a narrower one only for those who are still left out. */
function covering(audience: Subject[], lacking: Member[]): Subject[] {
  let left = lacking;
  return audience.filter(({ id }) => {
    const before = left.length;
    left = left.filter(({ subjectIds }) => !subjectIds.includes(id));
    return left.length < before;
  });
}

/** Who in the agent's audience would lack which subagent, once `changes` were made. */
export async function findGaps(actor: Actor, id: string, changes: GrantChange[]): Promise<Gap[]> {
  const root = await agentFor(actor, "add users to", id);
  const reached = await subagentsAtEveryDepth(actor, root);
  if (reached.length === 0) return [];
  const agentIds = reached.map(({ agent }) => agent.id);
  const grants = await grantsOf(actor, [id, ...agentIds]);
  const granted = (agentId: string) =>
    grants.filter((grant) => grant.agentId === agentId).map(({ subject }) => subject);

  const changed = await subjectsOfChanges(actor, changes);
  const widest = ["workspace", "group", "person", "service"];
  const audience = [
    ...granted(id).filter((subject) => !changes.some(({ subjectId }) => subjectId === subject.id)),
    ...changed.filter(({ role }) => role !== null).map(({ subject }) => subject),
  ].sort((a, b) => widest.indexOf(a.kind) - widest.indexOf(b.kind));

  const [members, owners, pending] = await Promise.all([
    membersOf(
      actor,
      audience.map((subject) => subject.id),
    ),
    ownersOf(actor, agentIds),
    actor.services.db.prisma.accessRequest.findMany({
      where: { workspaceId: actor.workspaceId, agentId: { in: agentIds }, status: "pending" },
    }),
  ]);

  return reached.flatMap(({ agent, through }) => {
    const holders = new Set(granted(agent.id).map((subject) => subject.id));
    const lacking = members.filter(
      ({ subjectIds }) => !subjectIds.some((subjectId) => holders.has(subjectId)),
    );
    if (lacking.length === 0) return [];
    const subjects = covering(audience, lacking);
    const isPending = (subject: Subject) =>
      pending.some(({ agentId, subjectId }) => agentId === agent.id && subjectId === subject.id);
    return {
      agent: labelOf(agent),
      through,
      people: lacking.slice(0, MAX_NAMED_PEOPLE).map(({ name }) => name),
      peopleCount: lacking.length,
      subjects,
      canGrant: may(actor, { to: "add users to", agent }),
      requested: subjects.every(isPending),
      owners: owners.filter(({ agentId }) => agentId === agent.id).map(({ name }) => name),
    };
  });
}
