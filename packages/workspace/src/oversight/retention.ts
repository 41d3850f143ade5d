import type { Services } from "../services.ts";
import { blobsInUse } from "./blobs-in-use.ts";

const DAY_MS = 24 * 60 * 60_000;
const CHATS_PER_BATCH = 100;
const UPLOADS_PER_BATCH = 1000;
/** Bytes are stored before the row that names them, so newer ones may only seem unused. */
const UNRECORDED_FOR_MS = 60 * 60_000;

// In both statements SKIP LOCKED passes over rows that another worker is deleting or a transition holds,
// and a row that changed before it was locked is tested again.

function deleteChats({ db }: Services, workspaceId: string, cutoff: Date): Promise<number> {
  return db.prisma.$executeRaw`
    DELETE FROM "Conversation" WHERE id = ANY (ARRAY(
      SELECT id FROM "Conversation"
      WHERE "workspaceId" = ${workspaceId} AND idle AND "updatedAt" < ${cutoff}
      LIMIT ${CHATS_PER_BATCH} FOR UPDATE SKIP LOCKED))`;
}

/** An upload belongs to no one chat, so it goes once it is as old and no message has it. */
function deleteUploads({ db }: Services, workspaceId: string, cutoff: Date): Promise<number> {
  return db.prisma.$executeRaw`
    DELETE FROM "File" WHERE id = ANY (ARRAY(
      SELECT id FROM "File" f
      WHERE "workspaceId" = ${workspaceId} AND "conversationId" IS NULL AND "createdAt" < ${cutoff}
        AND NOT EXISTS (
          SELECT FROM "Message" m, jsonb_array_elements(m.files) attached
          WHERE m."workspaceId" = ${workspaceId} AND attached ->> 'id' = f.id)
      LIMIT ${UPLOADS_PER_BATCH} FOR UPDATE SKIP LOCKED))`;
}

/** Deletes one batch in each workspace that keeps chats for a limited time. The ledger is left as it is. */
export async function deleteExpiredChats(services: Services): Promise<void> {
  const workspaces = await services.db.prisma.workspace.findMany({
    where: { retentionDays: { not: null } },
    select: { id: true, retentionDays: true },
  });
  for (const { id, retentionDays } of workspaces) {
    if (retentionDays === null) continue;
    const cutoff = new Date(Date.now() - retentionDays * DAY_MS);
    try {
      const deleted = (await deleteChats(services, id, cutoff)) + (await deleteUploads(services, id, cutoff));
      if (deleted === 0) continue;
      const writtenBefore = new Date(Date.now() - UNRECORDED_FOR_MS);
      await services.blobs.prune(id, await blobsInUse(services, id), writtenBefore);
    } catch (err) {
      services.log.warn({ err, workspaceId: id }, "Could not delete expired chats");
    }
  }
}
