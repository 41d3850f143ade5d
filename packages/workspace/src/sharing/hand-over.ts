import type { Transaction } from "@retinue/db";

/** Call it before deleting the membership, in the same transaction. It returns how many agents changed hands. */
export async function handOverAgents(
  tx: Transaction,
  { workspaceId, fromUserId, toUserId }: { workspaceId: string; fromUserId: string; toUserId: string },
): Promise<number> {
  // A share holds its owners' memberships, so none can make the leaver an only owner after this.
  await tx.$queryRaw`
    SELECT "userId" FROM "Membership" WHERE "workspaceId" = ${workspaceId} AND "userId" = ${fromUserId} FOR UPDATE`;
  return tx.$executeRaw`
    INSERT INTO "Grant" ("workspaceId", "agentId", "subjectId", "userId", role)
    SELECT g."workspaceId", g."agentId", ${toUserId}, ${toUserId}, g.role
    FROM "Grant" g JOIN "Agent" a ON a.id = g."agentId"
    WHERE g."workspaceId" = ${workspaceId} AND g."userId" = ${fromUserId} AND g.role = 'owner' AND a."deletedAt" IS NULL
    ON CONFLICT ("workspaceId", "agentId", "subjectId") DO UPDATE SET role = 'owner'`;
}
