import { type AgentConfig, type MentionKind, mentionsIn, splitMentions } from "@retinue/contracts";
import type { Scope } from "../access/actor.ts";
import { callableAgents, pinsOf } from "../agents/live.ts";
import { attachedCollections } from "../knowledge/attached.ts";

/** How the model is told of each thing that it has, by id. */
type Wording = Map<string, string>;

async function agentWording(scope: Scope, caller: AgentConfig): Promise<Wording> {
  const { mode, agents, onNoAccess } = caller.delegation;
  if (mode === "off") return new Map();
  const ids = mode === "any" ? "any" : agents.map(({ id }) => id);
  const callable = await callableAgents(scope, ids, pinsOf(caller));
  return new Map(
    callable
      .filter(({ accessible }) => accessible || onNoAccess === "request")
      .map(({ id, config }) => [id, `${config.name} (agent_id "${id}")`]),
  );
}

async function skillWording(scope: Scope, { skills }: AgentConfig, moment: Date): Promise<Wording> {
  const revisions = await scope.services.db.prisma.skillRevision.findMany({
    where: {
      workspaceId: scope.workspaceId,
      skillId: { in: skills.map(({ id }) => id) },
      createdAt: { lte: moment },
      OR: [{ endedAt: null }, { endedAt: { gt: moment } }],
    },
    select: { skillId: true, name: true },
  });
  return new Map(revisions.map(({ skillId, name }) => [skillId, `${name} (skill)`]));
}

async function collectionWording(scope: Scope, config: AgentConfig): Promise<Wording> {
  const collections = await attachedCollections(scope, config);
  return new Map(collections.map(({ id, name }) => [id, `${name} (collection)`]));
}

/**
 * Words each mention as the run's roster, skills or collections name it. Names are looked up by what is
 * attached and never by a mention's id, so writing an id into instructions reveals nothing.
 * A run keeps the skills of `startedAt`.
 */
export async function resolveMentions(
  scope: Scope,
  config: AgentConfig,
  startedAt = new Date(),
): Promise<AgentConfig> {
  const kinds = new Set(mentionsIn(config.instructions).map(({ kind }) => kind));
  if (kinds.size === 0) return config;
  const [agent, skill, knowledge] = await Promise.all([
    kinds.has("agent") ? agentWording(scope, config) : null,
    kinds.has("skill") ? skillWording(scope, config, startedAt) : null,
    kinds.has("knowledge") ? collectionWording(scope, config) : null,
  ]);
  const wording: Record<MentionKind, Wording | null> = { agent, skill, knowledge };
  const pieces = splitMentions(config.instructions).map((piece) => {
    if (typeof piece === "string") return piece;
    return wording[piece.kind]?.get(piece.id)?.replace(/\s+/g, " ") ?? `${piece.name} (unavailable)`;
  });
  return { ...config, instructions: pieces.join("") };
}
