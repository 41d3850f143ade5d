import { type AgentConfig, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { checkProviderExists } from "../providers/resolution.ts";

/**
 * Only what an edit adds is checked: an agent or provider that was deleted since it was attached, or a
 * limit that was lowered, must not block other edits.
 */
export async function checkReferences(
  actor: Actor,
  next: AgentConfig,
  before?: { id: string; draft: AgentConfig },
): Promise<void> {
  for (const field of ["model", "fallbackModel"] as const) {
    const ref = next[field];
    if (ref && ref.providerId !== before?.draft[field]?.providerId)
      await checkProviderExists(actor, field, ref);
  }

  const ids = next.delegation.agents.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw refusal(`"${repeated}" is listed twice. Remove one.`);

  const attached = new Set(before?.draft.delegation.agents.map(({ id }) => id));
  const added = ids.filter((id) => !attached.has(id));
  if (added.length === 0) return;

  const limit = actor.services.config.maxListedSubagents;
  if (ids.length > limit) {
    throw refusal(
      `An agent can list at most ${limit} subagents. Remove some, choose "Any callable agent", or ask the operator to raise RETINUE_MAX_SUBAGENTS.`,
    );
  }
  if (before && added.includes(before.id)) {
    throw refusal('An agent cannot list itself. Turn on "Allow self-spawn" (delegation.self) instead.');
  }
  const found = await actor.services.db.prisma.agent.findMany({
    where: { workspaceId: actor.workspaceId, id: { in: added }, deletedAt: null },
    select: { id: true, workspaceId: true },
  });
  const unknown = added.find(
    (id) => !found.some((agent) => agent.id === id && may(actor, { to: "attach", agent })),
  );
  if (unknown) throw refusal(`This workspace has no agent with the id "${unknown}" that you can attach.`);
}

function refusal(message: string): RetinueError {
  return new RetinueError("invalid_input", `delegation.agents: ${message}`);
}
