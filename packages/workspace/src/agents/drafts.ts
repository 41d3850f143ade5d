import {
  type Agent,
  AgentConfig,
  type AgentPatch,
  applyPatch,
  BUILT_IN_TOOL_NAMES,
  RetinueError,
} from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { checkChain, withChainDelegation } from "./chain-delegation.ts";
import { agentFor, lockAgent } from "./profiles.ts";
import { checkReferences } from "./references.ts";
import { draftColumns } from "./rows.ts";
import { toAgent } from "./views.ts";

export async function createAgent(actor: Actor, config: AgentConfig): Promise<Agent> {
  demand(actor, { to: "create agents" });
  const draft = toDraft(config);
  checkChain(draft, actor.services.config.maxListedSubagents);
  await checkReferences(actor, draft);
  const row = await actor.services.db.prisma.agent.create({
    data: {
      id: newId(),
      workspaceId: actor.workspaceId,
      ...draftColumns(draft),
      grants: { create: { subjectId: actor.userId, userId: actor.userId, role: "owner" } },
    },
  });
  return toAgent(actor, row, "owner");
}

/** Drops what is not part of a config. A built-in tool's "allow" is no entry, so that Ask and back changes nothing. */
function toDraft(config: AgentConfig): AgentConfig {
  const approvals = Object.entries(config.approvals).filter(
    ([name, policy]) => policy !== "allow" || !BUILT_IN_TOOL_NAMES.includes(name),
  );
  const draft = z.object(AgentConfig.shape).parse({ ...config, approvals: Object.fromEntries(approvals) });
  return withChainDelegation(draft);
}

/**
 * The write holds only if the revision is still the one that was read. A patch that loses that race is
 * merged again into the winner's draft, unless its sender named the revision that they saw.
 */
export async function updateAgent(
  actor: Actor,
  id: string,
  patch: AgentPatch,
  revision?: number,
): Promise<Agent> {
  for (;;) {
    const { role } = await agentFor(actor, "edit", id);
    const row = await actor.services.db.prisma.agent.findUniqueOrThrow({
      where: { workspaceId: actor.workspaceId, id },
    });
    if (revision !== undefined && revision !== row.revision) {
      throw new RetinueError(
        "conflict",
        `This agent was changed elsewhere and is now at revision ${row.revision}. Load it again, then repeat your edit.`,
      );
    }
    const draft = AgentConfig.parse(row.draft);
    const next = toDraft(applyPatch(draft, patch));
    checkChain(next, actor.services.config.maxListedSubagents, { id, draft });
    await checkReferences(actor, next, { id, draft });
    const [saved] = await actor.services.db.prisma.agent.updateManyAndReturn({
      where: { workspaceId: actor.workspaceId, id, revision: row.revision, deletedAt: null },
      data: { ...draftColumns(next), revision: row.revision + 1 },
    });
    if (saved) return toAgent(actor, saved, role);
  }
}

/** The row stays, so that its chats can still be read. */
export async function deleteAgent(actor: Actor, id: string): Promise<void> {
  const { workspaceId } = actor;
  await actor.services.db.prisma.$transaction(async (tx) => {
    await lockAgent(tx, workspaceId, id);
    const agent = await agentFor(actor, "delete", id, tx);
    await tx.agent.update({ where: { workspaceId, id }, data: { deletedAt: new Date() } });
    await tx.accessRequest.deleteMany({ where: { workspaceId, agentId: id } });
    await recordAudit(actor, "agent.deleted", agent, {}, tx);
  });
}
