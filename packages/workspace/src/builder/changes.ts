import { type BuilderWork, type BuiltAgent, DraftChange } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { type AgentProfile, selectProfiles } from "../agents/profiles.ts";
import { getAgent } from "../agents/views.ts";
import { demandBuilderChat } from "./chats.ts";

/** Oldest first, and only of agents that the person may still edit, deleted ones among them. */
export async function readChanges(actor: Actor, conversationId: string) {
  await demandBuilderChat(actor, conversationId);
  const rows = await actor.services.db.prisma.draftChange.findMany({
    where: { workspaceId: actor.workspaceId, conversationId },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const ids = rows.map(({ agentId }) => agentId);
  const profiles = await selectProfiles(
    actor,
    Prisma.sql`p.id = ANY(${ids}::text[]) ORDER BY p."draftName", p.id`,
  );
  const agents = profiles.filter((agent) => may(actor, { to: "edit", agent }));
  const changes = rows
    .filter(({ agentId }) => agents.some(({ id }) => id === agentId))
    .map((row) => DraftChange.parse(row));
  return { changes, agents };
}

/** A cycle is broken where it closes. */
function leavesFirst(agents: AgentProfile[]): AgentProfile[] {
  const seen = new Set<string>();
  function visit(agent: AgentProfile): AgentProfile[] {
    if (seen.has(agent.id)) return [];
    seen.add(agent.id);
    return [...agents.filter(({ id }) => agent.draftSubagentIds.includes(id)).flatMap(visit), agent];
  }
  return agents.flatMap(visit);
}

export async function builderWork(actor: Actor, conversationId: string): Promise<BuilderWork> {
  const { changes, agents } = await readChanges(actor, conversationId);
  const standing = agents.filter(
    ({ id, deleted }) =>
      !deleted && changes.some(({ agentId, status }) => agentId === id && status !== "undone"),
  );
  const built = leavesFirst(standing).map(async ({ id }): Promise<BuiltAgent[]> => {
    const agent = await getAgent(actor, id);
    if (agent.role === "user") return [];
    const { name, icon, version, revision, hasUnpublishedChanges } = agent;
    const leads = !standing.some(({ draftSubagentIds }) => draftSubagentIds.includes(id));
    return [{ id, name, icon, version, revision, hasUnpublishedChanges, leads }];
  });
  return { changes, agents: (await Promise.all(built)).flat() };
}
