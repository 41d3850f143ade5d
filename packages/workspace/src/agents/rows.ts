import { type AgentConfig, notFound, storable } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { type AgentAction, demand, may } from "../access/permissions.ts";

export type AgentRow = Awaited<ReturnType<typeof agentRow>>;

export async function agentRow(actor: Actor, to: AgentAction, id: string) {
  const agent = await actor.services.db.prisma.agent.findFirst({
    where: { workspaceId: actor.workspaceId, id, deletedAt: null },
  });
  if (!agent || !may(actor, { to: "use", agent })) throw notFound("agent");
  demand(actor, { to, agent });
  return agent;
}

/** The schemas in a config are free-form JSON, so their keys and strings have not been made storable yet. */
export function configJson(config: AgentConfig): Prisma.InputJsonObject {
  return JSON.parse(
    JSON.stringify(config, (_key, value: unknown) => {
      if (typeof value === "string") return storable(value);
      if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [storable(key), inner]));
    }),
  );
}

export function draftColumns(draft: AgentConfig) {
  return { name: draft.name, description: draft.description, draft: configJson(draft) };
}
