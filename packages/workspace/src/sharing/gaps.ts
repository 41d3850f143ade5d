import type { AgentConfig, Gap, GrantChange, Subject } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { readDraft } from "../agents/draft-store.ts";
import { versionConfig } from "../agents/live.ts";
import { type AgentProfile, agentFor, agentProfiles, labelOf } from "../agents/profiles.ts";
import { SUBJECTS_OF_MEMBER } from "./roles.ts";
import { grantsOf, ownersOf, subjectsOfChanges } from "./subjects.ts";

const MAX_NAMED_PEOPLE = 20;

type Reached = { agent: AgentProfile; through: string[] };
type Member = { name: string; subjectIds: string[] };

type Listing = AgentConfig["delegation"]["agents"][number];

const selected = ({ delegation }: AgentConfig) => (delegation.mode === "selected" ? delegation.agents : []);

/** Whom it lists in the pinned version, or else as last published. */
async function published(actor: Actor, agent: AgentProfile, pin?: number): Promise<Listing[]> {
  const version = pin ?? agent.version;
  if (version !== null) return selected(await versionConfig(actor, agent.id, version));
  return agent.publishedSelects ? agent.publishedSubagentIds.map((id) => ({ id })) : [];
}

/**
 * Each once, by its shortest way. Every version that would run is followed once, so that a cycle ends.
 * The root's draft counts for those who can see it.
 */
async function subagentsAtEveryDepth(actor: Actor, root: AgentProfile): Promise<Reached[]> {
  const edits = may(actor, { to: "edit", agent: root });
  const drafted = edits ? selected((await readDraft(actor, root.id)).draft) : [];
  const followed = new Set<string>();
  const unseen = (listings: Listing[], through: string[]) =>
    listings
      .filter(({ id, version }) => {
        const key = `${id}@${version}`;
        return id !== root.id && !followed.has(key) && followed.add(key);
      })
      .map((listing) => ({ ...listing, through }));

  const reached = new Map<string, Reached>();
  let level = unseen([...drafted, ...(await published(actor, root))], []);
  while (level.length > 0) {
    const agents = await agentProfiles(
      actor,
      level.map(({ id }) => id),
    );
    const below: typeof level = [];
    for (const { id, version, through } of level) {
      const agent = agents.find((candidate) => candidate.id === id);
      if (!agent?.callable) continue;
      if (!reached.has(id)) reached.set(id, { agent, through });
      below.push(...unseen(await published(actor, agent, version), [...through, agent.name]));
    }
    level = below;
  }
  return [...reached.values()];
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
