import type { Transaction } from "@retinue/db";

/**
 * Call it before deleting the membership, in the same transaction. It returns how many agents changed hands,
 * deleted ones among them, which only an owner can bring back.
 */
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
    FROM "Grant" g
    WHERE g."workspaceId" = ${workspaceId} AND g."userId" = ${fromUserId} AND g.role = 'owner'
    ON CONFLICT ("workspaceId", "agentId", "subjectId") DO UPDATE SET role = 'owner'`;
}
