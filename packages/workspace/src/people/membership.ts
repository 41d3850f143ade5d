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
