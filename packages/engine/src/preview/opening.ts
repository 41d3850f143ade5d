import type { ChatOpening } from "@retinue/contracts";
import { type Actor, liveAgent } from "@retinue/workspace";
import { readDraft } from "./read-draft.ts";

export async function chatOpening(actor: Actor, id: string, of: "live" | "draft"): Promise<ChatOpening> {
  const { starters, inputSchema } =
    of === "draft" ? await readDraft(actor, id) : (await liveAgent(actor, id)).config;
  return { starters, inputSchema };
}
