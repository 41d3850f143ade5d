import type { ChatOpening } from "@retinue/contracts";
import { type Actor, liveAgent, readDraft } from "@retinue/workspace";

export async function chatOpening(actor: Actor, id: string, of: "live" | "draft"): Promise<ChatOpening> {
  const { starters, inputSchema } =
    of === "draft" ? (await readDraft(actor, id)).draft : (await liveAgent(actor, id)).config;
  return { starters, inputSchema };
}
