import { Prisma } from "@retinue/db";
import type { Scope } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";

/** Bytes are stored, and files are looked up, before the row that names them. Until then they only seem unused. */
export const GRACE_MS = 60 * 60_000;
const UPLOADS_PER_BATCH = 1000;

/** SQL for the ids of the files that a workspace's messages have. */
export function attachedFileIds(workspaceId: string): Prisma.Sql {
  return Prisma.sql`
    SELECT attached ->> 'id' AS id FROM "Message" m, jsonb_array_elements(m.files) attached
    WHERE m."workspaceId" = ${workspaceId} AND m.files <> '[]'`;
}

/** SQL that books a clean-up if `changed` has rows. Deletions within one grace period share one. */
export function bookCleanup(workspaceId: string, changed: Prisma.Sql): Prisma.Sql {
  const dueAt = new Date((Math.ceil(Date.now() / GRACE_MS) + 1) * GRACE_MS);
  return Prisma.sql`
    INSERT INTO "Cleanup" ("workspaceId", "dueAt")
    SELECT ${workspaceId}, ${dueAt} WHERE EXISTS (SELECT FROM ${changed}) ON CONFLICT DO NOTHING`;
}

/** Gives up the person's upload. Its bytes last through the grace period, and a chat that has the file keeps it. */
export async function releaseUpload({ services, workspaceId, userId }: Scope, fileId: string): Promise<void> {
  await services.db.prisma.$executeRaw`
    WITH released AS (
      UPDATE "File" SET "releasedAt" = now()
      WHERE ("workspaceId", "userId", id) = (${workspaceId}, ${userId}, ${fileId}) AND "conversationId" IS NULL
      RETURNING id)
    ${bookCleanup(workspaceId, Prisma.sql`released`)}`;
}

/** Gives up a batch of the uploads from before `cutoff` that no message has. */
export async function releaseUnsentUploads(
  { services, workspaceId }: Omit<Scope, "userId">,
  cutoff: Date,
): Promise<void> {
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

/** SQL for the workspace's id. It locks the workspace before any row in it, as deleting the workspace does. */
export function heldWorkspace(workspaceId: string): Prisma.Sql {
  return Prisma.sql`(SELECT id FROM "Workspace" WHERE id = ${workspaceId} FOR KEY SHARE)`;
}

/**
 * Deletes the idle chats that `which` selects and locks. Their files are released, not deleted, because
 * a message in another chat may have one, or be about to.
 */
export function deleteIdleChats(
  { services, workspaceId }: Omit<Scope, "userId">,
  which: Prisma.Sql,
): Promise<{ shared: boolean }[]> {
  return services.db.prisma.$queryRaw`
    WITH chats AS MATERIALIZED (
      SELECT id FROM "Conversation" WHERE "workspaceId" = ${heldWorkspace(workspaceId)} AND idle AND ${which}),
    released AS (
      UPDATE "File" SET "conversationId" = NULL, "releasedAt" = now()
      WHERE "workspaceId" = ${workspaceId} AND id = ANY (ARRAY(
          SELECT id FROM "File"
          WHERE "workspaceId" = ${workspaceId} AND "conversationId" IN (SELECT id FROM chats)
          UNION ${attachedFileIds(workspaceId)} AND m."conversationId" IN (SELECT id FROM chats)))
        AND ("conversationId" IS NULL OR "conversationId" IN (SELECT id FROM chats))),
    booked AS (${bookCleanup(workspaceId, Prisma.sql`chats`)})
    DELETE FROM "Conversation" WHERE id = ANY (ARRAY(SELECT id FROM chats)) RETURNING shared`;
}

/** False if the person has no such chat, or it is not idle. */
export async function deleteIdleChat(scope: Scope, id: string): Promise<boolean> {
  const [chat] = await deleteIdleChats(
    scope,
    Prisma.sql`id = ${id} AND "userId" = ${scope.userId} FOR UPDATE`,
  );
  if (chat?.shared) announceAccessChange(scope.services);
  return chat !== undefined;
}
