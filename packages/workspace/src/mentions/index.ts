import type { AgentConfig } from "@retinue/contracts";
import type { Scope } from "../access/actor.ts";

export async function resolveMentions(_scope: Scope, config: AgentConfig): Promise<AgentConfig> {
  return config;
}
