import type { Me, ModelRef, Workspace } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { effectiveDefault } from "../providers/default-model.ts";
import { checkModelAllowed } from "../providers/resolution.ts";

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
    editorsSeeRunsSince: row.editorsSeeRunsSince?.toISOString() ?? null,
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
  {
    name,
    defaultModel,
    editorsSeeRuns,
  }: { name?: string; defaultModel?: ModelRef | null; editorsSeeRuns?: boolean },
): Promise<Workspace> {
  demand(actor, { to: "manage the workspace" });
  if (defaultModel) await checkModelAllowed(actor, "defaultModel", defaultModel);
  const before = await getWorkspace(actor);
  const togglesEditors = editorsSeeRuns === (before.editorsSeeRunsSince === null);
  const changes = {
    ...(togglesEditors && { editorsSeeRuns }),
    ...(name !== undefined && name !== before.name && { formerName: before.name }),
    ...(defaultModel !== undefined && { defaultModel: defaultModel?.name ?? null }),
  };
  if (Object.keys(changes).length === 0) return before;
  await actor.services.db.prisma.$transaction(async (tx) => {
    const data = { name, defaultModel: defaultModel === null ? Prisma.DbNull : defaultModel };
    const workspace = await tx.workspace.update({ where: { id: actor.workspaceId }, data });
    if (togglesEditors) {
      // By the database's clock, which also dates the messages and runs that it is compared with.
      await tx.$executeRaw`
        UPDATE "Workspace" SET "editorsSeeRunsSince" =
          CASE WHEN ${editorsSeeRuns}::boolean THEN coalesce("editorsSeeRunsSince", clock_timestamp()) END
        WHERE id = ${actor.workspaceId}`;
    }
    await recordAudit(actor, "workspace.changed", workspace, changes, tx);
  });
  if (togglesEditors && !editorsSeeRuns) announceAccessChange(actor.services);
  return getWorkspace(actor);
}
