import type { AuditAction } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import type { Person } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";
import { recordAudit } from "../audit.ts";
import type { Services } from "../services.ts";

export const END_SESSIONS = { sessionVersion: { increment: 1 } };

export function inAccountTransaction<Result>(
  { db }: Services,
  work: (tx: Prisma.TransactionClient) => Promise<Result>,
): Promise<Result> {
  return db.unscoped("An account spans its person's workspaces").$transaction(work);
}

/** An account belongs to no one workspace, so what happens to it goes to the log of each of the person's. */
export async function recordForPerson(
  services: Services,
  tx: Prisma.TransactionClient,
  user: { id: string; name: string },
  action: Extract<AuditAction, `person.${string}`>,
  details: { method?: string } = {},
): Promise<void> {
  for (const { workspaceId } of await tx.membership.findMany({ where: { userId: user.id } })) {
    await recordAudit({ services, workspaceId, userId: user.id, name: user.name }, action, user, details, tx);
  }
}

export async function signOutEverywhere({ services, userId }: Person): Promise<void> {
  await inAccountTransaction(services, async (tx) => {
    const user = await tx.user.update({ where: { id: userId }, data: END_SESSIONS });
    await recordForPerson(services, tx, user, "person.signed_out_everywhere");
  });
  announceAccessChange(services);
}
