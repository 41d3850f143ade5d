import { type AgentConfig, RetinueError } from "@retinue/contracts";
import type { Actor, Scope } from "../access/actor.ts";
import { visibleTo } from "./collections.ts";

type Attached = { id: string; name: string; description: string; searchable: boolean };

/** Those that still exist, by name. They serve whoever may use the agent, so their audience plays no part. */
export async function attachedCollections(
  { services, workspaceId }: Scope,
  config: AgentConfig,
): Promise<Attached[]> {
  if (config.knowledge.length === 0) return [];
  return services.db.prisma.$queryRaw<Attached[]>`
    SELECT id, name, description, EXISTS (
      SELECT FROM "Document" d
      WHERE (d."workspaceId", d."collectionId") = (c."workspaceId", c.id) AND "liveEpoch" IS NOT NULL) AS searchable
    FROM "Collection" c WHERE "workspaceId" = ${workspaceId} AND id = ANY(${idsOf(config)}::text[])
    ORDER BY name, id`;
}

const idsOf = (config?: AgentConfig) => config?.knowledge.map(({ id }) => id) ?? [];

export async function checkKnowledge(actor: Actor, next: AgentConfig, before?: AgentConfig): Promise<void> {
  const added = idsOf(next).filter((id) => !idsOf(before).includes(id));
  if (added.length === 0) return;
  const usable = await actor.services.db.prisma.collection.findMany({
    where: { AND: [await visibleTo(actor), { id: { in: added } }] },
    select: { id: true },
  });
  const refused = added.find((id) => !usable.some((collection) => collection.id === id));
  if (!refused) return;
  const message = `knowledge: This workspace has no collection with the id "${refused}" that you can attach.`;
  throw new RetinueError("invalid_input", message);
}

export async function knowledgeWarnings(actor: Actor, config: AgentConfig) {
  const found = await attachedCollections(actor, config);
  const warnings = found
    .filter(({ searchable }) => !searchable)
    .map(({ name }) => ({
      code: "collection_empty",
      message: `${name} has no document that can be searched yet. Add one under Library, Knowledge.`,
    }));
  if (found.length < new Set(idsOf(config)).size)
    warnings.push({
      code: "collection_deleted",
      message: "A collection was deleted. Remove it under Knowledge.",
    });
  return warnings;
}
