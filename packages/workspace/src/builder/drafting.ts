import { isDeepStrictEqual } from "node:util";
import type { AgentConfig } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { checkedDraft, insertDraft, readDraft, replaceDraft } from "../agents/draft-store.ts";
import { lockAgent } from "../agents/profiles.ts";
import { configJson } from "../agents/rows.ts";
import { builtInId } from "./ids.ts";

// A draft and the record of its change are stored in one transaction, so that no crash leaves a change that
// the person cannot see or undo.

/** A chat makes one agent of a name, so a call that is repeated after a crash finds the first one's. */
export async function createInChat(
  actor: Actor,
  conversationId: string,
  config: AgentConfig,
): Promise<{ id: string; existed: boolean }> {
  demand(actor, { to: "create agents" });
  const draft = await checkedDraft(actor, config);
  const { workspaceId } = actor;
  return actor.services.db.prisma.$transaction(async (tx) => {
    await lockAgent(tx, workspaceId, builtInId(actor, "builder"));
    const namesakes = await tx.draftChange.findMany({
      where: { workspaceId, conversationId, agent: { name: draft.name, deletedAt: null } },
    });
    const first = namesakes.find(({ before }) => before === null);
    if (first) return { id: first.agentId, existed: true };
    const { id } = await insertDraft(actor, draft, tx);
    await tx.draftChange.create({
      data: { id: newId(), workspaceId, conversationId, agentId: id, after: configJson(draft) },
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
    const stored = await readDraft(actor, id);
    const { draft } = stored;
    const next = await checkedDraft(actor, edit(draft), stored);
    if (isDeepStrictEqual(next, draft)) return { draft, changed: false };
    const saved = await actor.services.db.prisma.$transaction(async (tx) => {
      if (!(await replaceDraft(actor, stored, next, tx))) return false;
      const change = { agentId: id, before: configJson(draft), after: configJson(next) };
      await tx.draftChange.create({ data: { id: newId(), workspaceId, conversationId, ...change } });
      return true;
    });
    if (saved) return { draft: next, changed: true };
  }
}
