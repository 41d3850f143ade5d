import { AgentConfig, type CarriedOver, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { createAgent } from "../agents/drafts.ts";
import { versionConfig } from "../agents/live.ts";
import { agentFor } from "../agents/profiles.ts";
import { checkReferences } from "../agents/references.ts";
import { draftColumns } from "../agents/rows.ts";
import { toAgent } from "../agents/views.ts";
import { carryOver } from "./carry-over.ts";

async function readDraft(actor: Actor, id: string) {
  const { role } = await agentFor(actor, "edit", id);
  const { draft, revision } = await actor.services.db.prisma.agent.findUniqueOrThrow({
    where: { workspaceId: actor.workspaceId, id },
  });
  return { role, revision, draft: AgentConfig.parse(draft) };
}

/** The copy is private and unpublished, and has no history. */
export async function duplicateAgent(actor: Actor, id: string): Promise<CarriedOver> {
  const { config, leftOut } = await carryOver(actor, (await readDraft(actor, id)).draft);
  // With its suffix the name has to fit in 80 units, and must not end in half a character.
  const name = `${config.name.slice(0, 73).replace(/\p{Surrogate}$/u, "")} (copy)`;
  return { agent: await createAgent(actor, { ...config, name }), leftOut };
}

/** Replaces the whole draft, which a patch cannot do: it would keep approvals that the version lacks. */
export async function restoreVersion(
  actor: Actor,
  id: string,
  version: number,
  seenRevision?: number,
): Promise<CarriedOver> {
  const { role, revision, draft } = await readDraft(actor, id);
  const { config, leftOut } = await carryOver(actor, await versionConfig(actor, id, version), { id, draft });
  await checkReferences(actor, config, { id, draft });
  const [saved] =
    (seenRevision ?? revision) === revision
      ? await actor.services.db.prisma.agent.updateManyAndReturn({
          where: { workspaceId: actor.workspaceId, id, revision, deletedAt: null },
          data: { ...draftColumns(config), revision: revision + 1 },
        })
      : [];
  if (saved) return { agent: await toAgent(actor, saved, role), leftOut };
  throw new RetinueError(
    "conflict",
    "The draft was changed elsewhere since you saw it. Look over what would be replaced, then restore again.",
  );
}
