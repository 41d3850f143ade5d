import { isDeepStrictEqual } from "node:util";
import { AgentConfig } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { agentFor, lockAgent } from "../agents/profiles.ts";
import { checkReferences } from "../agents/references.ts";
import { configJson, draftColumns } from "../agents/rows.ts";
import { builtInId } from "./ids.ts";

// These check rights and references as `createAgent` and `updateAgent` do, and store the draft and the record
// of its change in one transaction, so that no crash leaves a change that the person cannot see or undo.

export async function readDraft(actor: Actor, id: string): Promise<{ draft: AgentConfig; revision: number }> {
  await agentFor(actor, "edit", id);
  const { draft, revision } = await actor.services.db.prisma.agent.findUniqueOrThrow({
    where: { workspaceId: actor.workspaceId, id },
  });
  return { draft: AgentConfig.parse(draft), revision };
}

/** A chat makes one agent of a name, so a call that is repeated after a crash finds the first one's. */
export async function createInChat(
  actor: Actor,
  conversationId: string,
  config: AgentConfig,
): Promise<{ id: string; existed: boolean }> {
  demand(actor, { to: "create agents" });
  await checkReferences(actor, config);
  const { workspaceId, userId } = actor;
  return actor.services.db.prisma.$transaction(async (tx) => {
    await lockAgent(tx, workspaceId, builtInId(actor, "builder"));
    const namesakes = await tx.draftChange.findMany({
      where: { workspaceId, conversationId, agent: { name: config.name, deletedAt: null } },
    });
    const first = namesakes.find(({ before }) => before === null);
    if (first) return { id: first.agentId, existed: true };
    const id = newId();
    const grants = { create: { subjectId: userId, userId, role: "owner" as const } };
    await tx.agent.create({ data: { id, workspaceId, ...draftColumns(config), grants } });
    await tx.draftChange.create({
      data: { id: newId(), workspaceId, conversationId, agentId: id, after: configJson(config) },
    });
    return { id, existed: false };
  });
}

/** An edit that loses a race is made again on the winner's draft. One that changes nothing is not recorded. */
export async function editInChat(
  actor: Actor,
  conversationId: string,
  id: string,
  edit: (draft: AgentConfig) => AgentConfig,
): Promise<{ draft: AgentConfig; changed: boolean }> {
  const { workspaceId } = actor;
  for (;;) {
    const { draft, revision } = await readDraft(actor, id);
    const next = edit(draft);
    if (isDeepStrictEqual(next, draft)) return { draft, changed: false };
    await checkReferences(actor, next, { id, draft });
    const saved = await actor.services.db.prisma.$transaction(async (tx) => {
      const { count } = await tx.agent.updateMany({
        where: { workspaceId, id, revision, deletedAt: null },
        data: { ...draftColumns(next), revision: revision + 1 },
      });
      if (count === 0) return false;
      const change = { agentId: id, before: configJson(draft), after: configJson(next) };
      await tx.draftChange.create({ data: { id: newId(), workspaceId, conversationId, ...change } });
      return true;
    });
    if (saved) return { draft: next, changed: true };
  }
}
