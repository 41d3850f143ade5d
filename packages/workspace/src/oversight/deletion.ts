import { RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { announceAccessChange } from "../access/index.ts";
import { demand } from "../access/permissions.ts";

/** A page shows a run of spaces as one, and keyboards differ in how they compose an accent. */
const asShown = (name: string) => name.normalize().trim().replace(/\s+/g, " ");

export async function checkDeletion(actor: Actor, typedName: string): Promise<void> {
  demand(actor, { to: "delete the workspace" });
  const { name } = await actor.services.db.prisma.workspace.findUniqueOrThrow({
    where: { id: actor.workspaceId },
  });
  if (asShown(typedName) !== asShown(name)) {
    throw new RetinueError("invalid_input", `name: Type the workspace's name, "${name}", to delete it.`);
  }
}

/** People keep their accounts. Those behind service keys exist only for the workspace, and go with it. */
export async function deleteWorkspace(actor: Actor): Promise<void> {
  demand(actor, { to: "delete the workspace" });
  const { services, workspaceId, userId } = actor;
  // One statement, because a transaction of Prisma's would time out on a large workspace.
  await services.db.prisma.$executeRaw`
    WITH accounts AS (
      DELETE FROM "User" WHERE service AND id IN (
        SELECT "userId" FROM "Membership" WHERE "workspaceId" = ${workspaceId}
        UNION SELECT "userId" FROM "Attempt" WHERE "workspaceId" = ${workspaceId}))
    DELETE FROM "Workspace" WHERE id = ${workspaceId}`;
  // The audit log has gone too, so this is the only record.
  services.log.info({ workspaceId, userId }, "A workspace was deleted");
  announceAccessChange(services);
  await services.blobs.removeAll(workspaceId);
}
