import type { AgentConfig } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { checkSetUp } from "../checks/set-up.ts";

export type Warning = { code: string; message: string };

/** The set-up checks, without their fixes. None of them stops a publish. */
export async function setUpWarnings(actor: Actor, id: string, config: AgentConfig): Promise<Warning[]> {
  const { checks } = await checkSetUp(actor, id, config);
  return checks.map(({ code, message }) => ({ code, message }));
}
