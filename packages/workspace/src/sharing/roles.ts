import { WHOLE_WORKSPACE } from "@retinue/contracts";
import { Prisma } from "@retinue/db";

/**
 * The subjects that the membership `m` counts as, as an SQL array. A service key is only ever itself, and
 * a person is also their groups and the workspace.
 */
export const SUBJECTS_OF_MEMBER = Prisma.sql`(
  SELECT CASE WHEN su.service THEN ARRAY[su.id] ELSE ARRAY[su.id, ${WHOLE_WORKSPACE}::text] || ARRAY(
    SELECT gm."groupId" FROM "GroupMember" gm WHERE (gm."workspaceId", gm."userId") = (m."workspaceId", m."userId")
  ) END FROM "User" su WHERE su.id = m."userId")::text[]`;

/** SQL for a member's highest role on the agent `a`. It is null without one, and for a former member. */
export function roleOn(userId: string | Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT max(g.role) FROM "Membership" m
    JOIN "Grant" g ON (g."workspaceId", g."agentId") = (m."workspaceId", a.id) AND g."subjectId" = ANY(${SUBJECTS_OF_MEMBER})
    WHERE m."workspaceId" = a."workspaceId" AND m."userId" = ${userId})`;
}

/** The same for a built-in agent, which has no grants: every person is its user, and a service key is not. */
export function roleOnBuiltIn(userId: string): Prisma.Sql {
  return Prisma.sql`(
    SELECT 'user' FROM "Membership" m JOIN "User" u ON u.id = m."userId"
    WHERE m."workspaceId" = a."workspaceId" AND m."userId" = ${userId} AND NOT u.service)`;
}
