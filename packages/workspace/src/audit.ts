import { type AuditAction, storable } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Services } from "./services.ts";

/** `userId` is null for the operator's command. */
export type Author = { services: Services; workspaceId: string; userId: string | null; name: string };

/** Short facts for an admin to read: never a secret, and nothing that was said in a chat. */
type Details = Record<string, string | number | boolean | null>;

/** The guarded client, the unscoped one, or a transaction of either. */
type Writer = {
  auditEvent: { create(args: { data: Prisma.AuditEventUncheckedCreateInput }): Promise<unknown> };
};

/** Pass the change's own transaction as `tx`, so that the log has an entry exactly when the change was made. */
export async function recordAudit(
  author: Author,
  action: AuditAction,
  target: { id: string | null; name: string },
  details: Details = {},
  tx: Writer = author.services.db.prisma,
): Promise<void> {
  await tx.auditEvent.create({
    data: {
      id: newId(),
      workspaceId: author.workspaceId,
      actorId: author.userId,
      actorName: author.name,
      action,
      targetId: target.id,
      targetName: storable(target.name),
      details,
    },
  });
}
