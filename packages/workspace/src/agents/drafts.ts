import { isDeepStrictEqual } from "node:util";
import { type Agent, type AgentConfig, type AgentPatch, applyPatch, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { pauseBarredTriggers } from "../triggers/pausing.ts";
import {
  checkedDraft,
  insertDraft,
  readDraft,
  replaceDraft,
  type StoredDraft,
  toDraft,
} from "./draft-store.ts";
import { agentFor, lockAgent } from "./profiles.ts";
import { toAgent } from "./views.ts";

export async function createAgent(actor: Actor, config: AgentConfig): Promise<Agent> {
  demand(actor, { to: "create agents" });
  return toAgent(actor, await insertDraft(actor, await checkedDraft(actor, config)), "owner");
}

/** Whether nothing was written since `seen` but, at most, the sender's own unanswered patch. */
function isAsSeen({ draft, revision }: StoredDraft, seen: number, inFlight?: AgentPatch): boolean {
  if (!inFlight || revision !== seen + 1) return revision === seen;
  return isDeepStrictEqual(toDraft(applyPatch(draft, inFlight)), draft);
}

/** A patch that loses a race is merged again into the winner's draft, unless its sender named the revision that they saw. */
export async function updateAgent(
  actor: Actor,
  id: string,
  patch: AgentPatch,
  revision?: number,
  inFlight?: AgentPatch,
): Promise<Agent> {
  for (;;) {
    const stored = await readDraft(actor, id);
    if (revision !== undefined && !isAsSeen(stored, revision, inFlight)) {
      throw new RetinueError(
        "conflict",
        `This agent was changed elsewhere and is now at revision ${stored.revision}. Load it again, then repeat your edit.`,
      );
    }
    const next = await checkedDraft(actor, applyPatch(stored.draft, patch), stored);
    const saved = await replaceDraft(actor, stored, next);
    if (saved) return toAgent(actor, saved, stored.role);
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
  await pauseBarredTriggers(actor.services, { workspaceId });
}
