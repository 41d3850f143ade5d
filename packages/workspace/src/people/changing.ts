import { RetinueError } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import type { Actor } from "../access/actor.ts";

/** Held until the transaction ends. */
export async function lockPeople(tx: Transaction, workspaceId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('retinue people'), hashtext(${workspaceId}))`;
}

/**
 * Changes to a workspace's members, groups, invitations and keys take turns, and each gets its actor as
 * they are once it has its turn. So two owners cannot demote each other, and nobody makes a key or an
 * invitation in the moment in which they lose the right to.
 */
export function changePeople<Result>(
  asker: Actor,
  change: (tx: Transaction, actor: Actor) => Promise<Result>,
): Promise<Result> {
  const { services, workspaceId, userId, key, sessionVersion } = asker;
  return services.db.prisma.$transaction(async (tx) => {
    await lockPeople(tx, workspaceId);
    const membership = await tx.membership.findFirst({
      where: {
        workspaceId,
        userId,
        user: { sessionVersion },
        ...(key && { apiKeys: { some: { id: key.id, revokedAt: null } } }),
      },
    });
    if (!membership)
      throw new RetinueError(
        "forbidden",
        "Your access to this workspace has just ended. Ask one of its admins.",
      );
    return change(tx, { ...asker, role: membership.role });
  });
}
