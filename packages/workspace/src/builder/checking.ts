import type { Actor } from "../access/actor.ts";
import { readDraft } from "../agents/draft-store.ts";
import { checkSetUp } from "../checks/index.ts";

/** Without the fixes, which are the editor's buttons. */
export async function checkDraft(actor: Actor, id: string): Promise<{ name: string; problems: string[] }> {
  const [{ draft }, { checks }] = await Promise.all([readDraft(actor, id), checkSetUp(actor, id)]);
  return { name: draft.name, problems: checks.map(({ message }) => message) };
}
