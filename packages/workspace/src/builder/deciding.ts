import { isDeepStrictEqual } from "node:util";
import {
  type AgentConfig,
  type ChangeDecision,
  type DraftChange,
  notFound,
  type RefusedChange,
  RetinueError,
} from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { readDraft } from "../agents/draft-store.ts";
import { deleteAgent, updateAgent } from "../agents/drafts.ts";
import { agentProfiles } from "../agents/profiles.ts";
import { readChanges } from "./changes.ts";
import { replay, withoutSubagents } from "./replay.ts";

const cannot = (message: string) => new RetinueError("conflict", message);

/** A deleted agent is left as it is. */
async function rewrite(actor: Actor, id: string, edit: (draft: AgentConfig) => AgentConfig): Promise<void> {
  if ((await agentProfiles(actor, [id])).length === 0) return;
  const { draft, revision } = await readDraft(actor, id);
  const next = edit(draft);
  if (!isDeepStrictEqual(next, draft)) await updateAgent(actor, id, next, revision);
}

function undoEdit(actor: Actor, { agentId, after }: DraftChange, before: AgentConfig): Promise<void> {
  return rewrite(actor, agentId, (draft) => {
    const { config, clashes } = replay(after, before, draft);
    if (clashes.length === 0) return config;
    throw cannot(
      `The ${new Intl.ListFormat("en").format(clashes)} of ${draft.name} changed again after this, and undoing would lose that. Undo the later change first, or edit the agent by hand.`,
    );
  });
}

/** Whether the draft holds nothing but what this chat put there. */
function isUntouched(draft: AgentConfig, creation: DraftChange, all: DraftChange[]): boolean {
  let built = creation.after;
  for (const { agentId, status, before, after } of all)
    if (agentId === creation.agentId && status !== "undone" && before)
      built = replay(before, after, built).config;
  const gone = all
    .filter(({ before, status }) => !before && status === "undone")
    .map(({ agentId }) => agentId);
  return isDeepStrictEqual(withoutSubagents(built, gone), withoutSubagents(draft, gone));
}

async function undoCreation(actor: Actor, creation: DraftChange, all: DraftChange[]): Promise<void> {
  const { agentId } = creation;
  const [agent] = await agentProfiles(actor, [agentId]);
  if (agent) {
    const kept = (since: string) =>
      cannot(`${agent.draftName} was ${since} since, so it is kept. To remove it, delete it in its editor.`);
    if (agent.version !== null) throw kept("published");
    if (!isUntouched((await readDraft(actor, agentId)).draft, creation, all)) throw kept("edited");
    await deleteAgent(actor, agentId);
  }
  const lists = (config: AgentConfig | null) => config?.delegation.agents.some(({ id }) => id === agentId);
  for (const parent of all.filter(({ before, after }) => lists(after) && !lists(before)))
    await rewrite(actor, parent.agentId, (draft) => withoutSubagents(draft, [agentId]));
}

/** Newest first. Each undo can be repeated and is marked last, so one that is cut short is finished by the next try. */
export async function decideChanges(
  actor: Actor,
  conversationId: string,
  { decision, changeIds }: ChangeDecision,
): Promise<RefusedChange[]> {
  const { changes } = await readChanges(actor, conversationId);
  if (changeIds?.some((id) => !changes.some((change) => change.id === id))) throw notFound("change");
  const status = decision === "accept" ? "accepted" : "undone";
  const chosen = changes.filter((change) => changeIds?.includes(change.id) ?? change.status === "open");

  async function mark(marked: DraftChange[]): Promise<void> {
    const where = { workspaceId: actor.workspaceId, id: { in: marked.map(({ id }) => id) } };
    await actor.services.db.prisma.draftChange.updateMany({ where, data: { status } });
    for (const change of marked) change.status = status;
  }

  async function decide(change: DraftChange): Promise<void> {
    if (change.status === status) return;
    if (change.status !== "open") throw cannot(`This change was already ${change.status}.`);
    if (decision === "accept") return mark([change]);
    if (change.before) return undoEdit(actor, change, change.before).then(() => mark([change]));
    await undoCreation(actor, change, changes);
    await mark(changes.filter(({ agentId }) => agentId === change.agentId));
  }

  const refused: RefusedChange[] = [];
  for (const change of chosen.toReversed()) {
    await decide(change).catch((error: unknown) => {
      if (!(error instanceof RetinueError)) throw error;
      refused.push({ id: change.id, message: error.message });
    });
  }
  return refused;
}
