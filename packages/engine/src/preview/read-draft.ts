import { AgentConfig } from "@retinue/contracts";
import { type Actor, agentFor } from "@retinue/workspace";

/** For an editor, without freezing it as a run would. */
export async function readDraft(actor: Actor, id: string): Promise<AgentConfig> {
  await agentFor(actor, "edit", id);
  const { draft } = await actor.services.db.prisma.agent.findUniqueOrThrow({
    where: { workspaceId: actor.workspaceId, id },
    select: { draft: true },
  });
  return AgentConfig.parse(draft);
}
