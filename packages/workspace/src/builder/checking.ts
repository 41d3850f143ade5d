import type { Actor } from "../access/actor.ts";
import { setUpWarnings } from "../agents/warnings.ts";
import { readDraft } from "./drafting.ts";

export async function checkDraft(actor: Actor, id: string): Promise<{ name: string; problems: string[] }> {
  const { draft } = await readDraft(actor, id);
  return {
    name: draft.name,
    problems: (await setUpWarnings(actor, id, draft)).map(({ message }) => message),
  };
}
