import type { Me, ModelRef, Workspace } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { effectiveDefault, storeDefaultModel } from "../providers/default-model.ts";
import { checkProviderExists } from "../providers/resolution.ts";

async function getWorkspace({ services, workspaceId }: Actor): Promise<Workspace> {
  const row = await services.db.prisma.workspace.findUniqueOrThrow({
    where: { id: workspaceId },
    include: { tier: true },
  });
  return {
    id: row.id,
    name: row.name,
    tier: row.tier,
    defaultModel: effectiveDefault(services.config, row.defaultModel),
    maxListedSubagents: services.config.maxListedSubagents,
  };
}

export async function getMe(actor: Actor): Promise<Me> {
  const [user, workspace] = await Promise.all([
    actor.services.db.prisma.user.findUniqueOrThrow({
      where: { id: actor.userId },
      select: { id: true, email: true, name: true, timeZone: true, operator: true },
    }),
    getWorkspace(actor),
  ]);
  return { user, role: actor.role, workspace };
}

export async function updateWorkspace(
  actor: Actor,
  { name, defaultModel }: { name?: string; defaultModel?: ModelRef | null },
): Promise<Workspace> {
  demand(actor, { to: "manage the workspace" });
  if (defaultModel) await checkProviderExists(actor, "defaultModel", defaultModel);
  if (defaultModel !== undefined) await storeDefaultModel(actor, defaultModel);
  if (name)
    await actor.services.db.prisma.workspace.update({ where: { id: actor.workspaceId }, data: { name } });
  return getWorkspace(actor);
}
