import { RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { announceAccessChange } from "../access/index.ts";
import { demand } from "../access/permissions.ts";
import { GRACE_MS } from "../files/release.ts";
import type { Services } from "../services.ts";

const WORKSPACES_PER_BATCH = 20;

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
        UNION SELECT "userId" FROM "Attempt" WHERE "workspaceId" = ${workspaceId})),
    noted AS (
      INSERT INTO "DeletedWorkspace" (id, "dueAt") VALUES (${workspaceId}, ${new Date(Date.now() + GRACE_MS)})
      ON CONFLICT DO NOTHING)
    DELETE FROM "Workspace" WHERE id = ${workspaceId}`;
  // The audit log has gone too, so this is the only record.
  services.log.info({ workspaceId, userId }, "A workspace was deleted");
  announceAccessChange(services);
  await services.blobs
    .removeAll(workspaceId)
    .catch((err) =>
      services.log.warn({ err, workspaceId }, "A deleted workspace's files will be removed later"),
    );
}

/**
 * Removes what a deletion missed, and what steps under way stored after it. It goes by the note of the
 * deletion, never by a missing row, or a worker on the wrong database would empty the whole store.
 */
export async function emptyDeletedWorkspaces({ db, blobs }: Services): Promise<void> {
  const due = await db.prisma.deletedWorkspace.findMany({
    where: { dueAt: { lte: new Date() } },
    orderBy: { dueAt: "asc" },
    take: WORKSPACES_PER_BATCH,
  });
  for (const { id } of due) {
    await blobs.removeAll(id);
    await db.prisma.deletedWorkspace.deleteMany({ where: { id } });
  }
}
