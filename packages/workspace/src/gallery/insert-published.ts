import type { AgentConfig } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { configJson, draftColumns } from "../agents/rows.ts";
import { recordAudit } from "../audit.ts";

export type ReadyMade = { id: string; config: AgentConfig; galleryKey?: string };

/**
 * Stores agents that ship with Retinue as live at version 1 and owned by the actor. Their references are
 * not checked. An id that is taken is left as it is, and the others are returned.
 */
export async function insertPublished(
  actor: Actor,
  agents: ReadyMade[],
  tx: Transaction,
): Promise<{ id: string; name: string }[]> {
  const { workspaceId, userId } = actor;
  const created = await tx.agent.createManyAndReturn({
    select: { id: true, name: true },
    data: agents.map(({ config, ...agent }) => ({
      ...agent,
      workspaceId,
      liveVersion: 1,
      ...draftColumns(config),
    })),
    skipDuplicates: true,
  });
  await tx.agentVersion.createMany({
    data: agents.map(({ id, config }) => ({
      workspaceId,
      agentId: id,
      version: 1,
      config: configJson(config),
      publishedById: userId,
    })),
    skipDuplicates: true,
  });
  await tx.grant.createMany({
    data: created.map(({ id }) => ({ workspaceId, agentId: id, subjectId: userId, userId, role: "owner" })),
  });
  for (const agent of created) await recordAudit(actor, "agent.published", agent, { version: 1 }, tx);
  return created;
}
