import { WHOLE_WORKSPACE } from "@retinue/contracts";
import { type AccessRequest, Prisma } from "@retinue/db";
import type { Scope } from "../access/actor.ts";
import { emailOutcomes } from "./emails.ts";
import { roleOn } from "./roles.ts";

/**
 * Closes the requests whose subject has got access in some other way, and drops those whose subject is gone.
 * The update holds only for a pending request, so each asker is told once.
 */
export async function settleAccessRequests(scope: Scope): Promise<void> {
  const { prisma } = scope.services.db;
  await prisma.$executeRaw`
    DELETE FROM "AccessRequest" r
    WHERE r."workspaceId" = ${scope.workspaceId} AND r."subjectId" <> ${WHOLE_WORKSPACE}
      AND NOT EXISTS (SELECT FROM "Membership" m WHERE (m."workspaceId", m."userId") = (r."workspaceId", r."subjectId"))
      AND NOT EXISTS (SELECT FROM "Group" g WHERE g.id = r."subjectId")`;
  const settled = await prisma.$queryRaw<AccessRequest[]>`
    UPDATE "AccessRequest" r SET status = 'granted', "decidedAt" = now()
    FROM "Agent" a
    WHERE r."workspaceId" = ${scope.workspaceId} AND r.status = 'pending' AND a.id = r."agentId" AND (
      ${roleOn(Prisma.sql`r."subjectId"`)} IS NOT NULL
      OR (NOT EXISTS (SELECT FROM "User" u WHERE u.id = r."subjectId") AND EXISTS (
        SELECT FROM "Grant" g WHERE (g."workspaceId", g."agentId") = (a."workspaceId", a.id)
          AND g."subjectId" IN (r."subjectId", ${WHOLE_WORKSPACE}))))
    RETURNING r.*`;
  await emailOutcomes(scope, settled);
}
