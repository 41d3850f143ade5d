import { type CarriedOver, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { checkedDraft, readDraft, replaceDraft } from "../agents/draft-store.ts";
import { createAgent } from "../agents/drafts.ts";
import { versionConfig } from "../agents/live.ts";
import { toAgent } from "../agents/views.ts";
import { carryOver } from "./carry-over.ts";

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
  const stored = await readDraft(actor, id);
  if (seenRevision === undefined || seenRevision === stored.revision) {
    const { config, leftOut } = await carryOver(actor, await versionConfig(actor, id, version), stored);
    const saved = await replaceDraft(actor, stored, await checkedDraft(actor, config, stored));
    if (saved) return { agent: await toAgent(actor, saved, stored.role), leftOut };
  }
  throw new RetinueError(
    "conflict",
    "The draft was changed elsewhere since you saw it. Look over what would be replaced, then restore again.",
  );
}
