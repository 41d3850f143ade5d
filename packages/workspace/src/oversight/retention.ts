import { Prisma } from "@retinue/db";
import { attachedFileIds, bookCleanup, deleteIdleChats, GRACE_MS, heldWorkspace } from "../files/release.ts";
import type { Services } from "../services.ts";
import { pruneSkillRevisions } from "../skills/revisions.ts";
import { blobsInUse } from "./blobs-in-use.ts";

const DAY_MS = 24 * 60 * 60_000;
const CHATS_PER_BATCH = 100;
const UPLOADS_PER_BATCH = 1000;

/**
 * An upload belongs to no one chat, so it expires once it is as old and no message has it. SKIP LOCKED
 * passes over rows that another worker or a transition holds, and a row that changed is tested again.
 */
async function expire(services: Services, workspaceId: string, cutoff: Date): Promise<void> {
  await deleteIdleChats(
    { services, workspaceId },
    Prisma.sql`"updatedAt" < ${cutoff} LIMIT ${CHATS_PER_BATCH} FOR UPDATE SKIP LOCKED`,
  );
  await services.db.prisma.$executeRaw`
    WITH released AS (
      UPDATE "File" SET "releasedAt" = now() WHERE id = ANY (ARRAY(
        SELECT id FROM "File" f
        WHERE "workspaceId" = ${heldWorkspace(workspaceId)} AND "conversationId" IS NULL
          AND "releasedAt" IS NULL AND "createdAt" < ${cutoff}
          AND NOT EXISTS (${attachedFileIds(workspaceId)} AND attached ->> 'id' = f.id)
        LIMIT ${UPLOADS_PER_BATCH} FOR UPDATE SKIP LOCKED))
      RETURNING id)
    ${bookCleanup(workspaceId, Prisma.sql`released`)}`;
}

/** The booking goes last, so a clean-up that fails is made again. */
async function cleanUp(services: Services, workspaceId: string, now: Date): Promise<void> {
  const { prisma } = services.db;
  const settled = new Date(now.getTime() - GRACE_MS);
  await prisma.$executeRaw`
    DELETE FROM "File" f WHERE "workspaceId" = ${workspaceId} AND "releasedAt" <= ${settled}
      AND NOT EXISTS (${attachedFileIds(workspaceId)} AND attached ->> 'id' = f.id)`;
  await services.blobs.prune(workspaceId, await blobsInUse(services, workspaceId, settled), settled);
  await prisma.cleanup.deleteMany({ where: { workspaceId, dueAt: { lte: now } } });
}

/**
 * Deletes one batch in each workspace that keeps chats for a limited time, and then the bytes that earlier
 * deletions of any kind left behind. The ledger is left as it is.
 */
export async function deleteExpiredChats(services: Services): Promise<void> {
  const now = new Date();
  const due = { dueAt: { lte: now } };
  const workspaces = await services.db.prisma.workspace.findMany({
    where: { OR: [{ retentionDays: { not: null } }, { cleanups: { some: due } }] },
    select: { id: true, retentionDays: true, cleanups: { where: due, take: 1 } },
  });
  for (const { id, retentionDays, cleanups } of workspaces) {
    try {
      if (retentionDays !== null)
        await expire(services, id, new Date(now.getTime() - retentionDays * DAY_MS));
      if (cleanups.length > 0) await cleanUp(services, id, now);
    } catch (err) {
      services.log.warn({ err, workspaceId: id }, "Could not delete expired chats or unused files");
    }
  }
  await pruneSkillRevisions(services);
}
