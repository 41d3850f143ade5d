import type { AuditAction } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import type { Person } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";
import { refuseKey } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import type { Services } from "../services.ts";

export const END_SESSIONS = { sessionVersion: { increment: 1 } };

/** An account belongs to no one workspace, so what happens to it goes to the log of each of the person's. */
export async function recordForPerson(
  services: Services,
  tx: Transaction,
  user: { id: string; name: string },
  action: Extract<AuditAction, `person.${string}`>,
  details: { method?: string } = {},
): Promise<void> {
  const { memberships } = await tx.user.findUniqueOrThrow({
    where: { id: user.id },
    select: { memberships: true },
  });
  for (const { workspaceId } of memberships) {
    await recordAudit({ services, workspaceId, userId: user.id, name: user.name }, action, user, details, tx);
  }
}

export async function signOutEverywhere(person: Person): Promise<void> {
  refuseKey(person, "sign out everywhere");
  const { services, userId } = person;
  await services.db.prisma.$transaction(async (tx) => {
    const user = await tx.user.update({ where: { id: userId }, data: END_SESSIONS });
    await recordForPerson(services, tx, user, "person.signed_out_everywhere");
  });
  announceAccessChange(services);
}
