import { GRACE_MS } from "../files/release.ts";
import type { Services } from "../services.ts";

const MONTH_MS = 30 * 24 * 60 * 60_000;
const FIRINGS_KEPT = 1000;
const FORGET_WORKERS_AFTER_MS = 60 * 60_000;

const ago = (ms: number) => new Date(Date.now() - ms);

/**
 * A draft is frozen before the row that names it is written, and its current revision may be taken up at
 * any time. So only earlier revisions go, and only once the agent has been left alone for the grace period.
 */
async function pruneFrozenDrafts({ db }: Services, workspaceId: string): Promise<void> {
  await db.prisma.$executeRaw`
    DELETE FROM "AgentVersion" v USING "Agent" a
    WHERE v."workspaceId" = ${workspaceId} AND (a."workspaceId", a.id) = (v."workspaceId", v."agentId")
      AND v.version < 0 AND v.version <> -a.revision AND a."updatedAt" < ${ago(GRACE_MS)}
      AND NOT EXISTS (
        SELECT FROM (
          SELECT "agentId", "agentVersion" AS version FROM "Run" WHERE "workspaceId" = ${workspaceId}
          UNION ALL SELECT "agentId", "draftVersion" FROM "Conversation" WHERE "workspaceId" = ${workspaceId}
          UNION ALL SELECT "agentId", "draftVersion" FROM "RoutingCheck" WHERE "workspaceId" = ${workspaceId}
        ) used WHERE used.version < 0 AND (used."agentId", used.version) = (v."agentId", v.version))`;
}

/** A line that leads to a chat stays, since that chat is in no other list. */
async function pruneFirings({ db }: Services, workspaceId: string): Promise<void> {
  await db.prisma.$executeRaw`
    DELETE FROM "Firing" WHERE id = ANY (ARRAY(
      SELECT f.id FROM "Trigger" t, LATERAL (
        SELECT id, "endedAt", "conversationId" FROM "Firing"
        WHERE "workspaceId" = ${workspaceId} AND "triggerId" = t.id
        ORDER BY "createdAt" DESC, id DESC OFFSET ${FIRINGS_KEPT}) f
      WHERE t."workspaceId" = ${workspaceId} AND f."endedAt" < ${ago(MONTH_MS)}
        AND NOT EXISTS (SELECT FROM "Conversation" c WHERE c.id = f."conversationId")))`;
}

export async function pruneWorkspaceRows(services: Services, workspaceId: string): Promise<void> {
  const { invitation, connectionSignIn } = services.db.prisma;
  await pruneFrozenDrafts(services, workspaceId);
  await pruneFirings(services, workspaceId);
  await invitation.deleteMany({ where: { workspaceId, expiresAt: { lt: ago(MONTH_MS) } } });
  await connectionSignIn.deleteMany({ where: { workspaceId, expiresAt: { lt: new Date() } } });
}

export async function pruneInstanceRows({ db }: Services): Promise<void> {
  await db.prisma.rateLimit.deleteMany({ where: { expire: { lt: Date.now() } } });
  await db.prisma.worker.deleteMany({ where: { seenAt: { lt: ago(FORGET_WORKERS_AFTER_MS) } } });
}
