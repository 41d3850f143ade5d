import type { Role } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";

/** False if they were a member already, in which case their role stays as it is. */
export async function addMember(
  tx: Pick<Transaction, "membership">,
  member: { workspaceId: string; userId: string; role: Role },
): Promise<boolean> {
  const { count } = await tx.membership.createMany({ data: member, skipDuplicates: true });
  return count > 0;
}

/** Their keys, grants and places in groups go with the membership. The account stays, so usage keeps its name. */
export async function dropMembers(tx: Transaction, workspaceId: string, userIds: string[]): Promise<void> {
  await tx.accessRequest.deleteMany({ where: { workspaceId, subjectId: { in: userIds } } });
  await tx.membership.deleteMany({ where: { workspaceId, userId: { in: userIds } } });
}
