import { attachedFileIds, GRACE_MS, releaseUnsentUploads } from "../files/release.ts";
import { blobsInUse } from "../oversight/blobs-in-use.ts";
import type { Services } from "../services.ts";
import { pruneWorkspaceRows } from "./stale-rows.ts";

const DAY_MS = 24 * 60 * 60_000;
const UNSENT_UPLOAD_MS = 30 * DAY_MS;
const VISITS_PER_ROUND = 100;
/** No visit begins later in a round. */
const ROUND_MS = 5000;

/**
 * Nothing books a visit for bytes whose writer died before it could name them, so each workspace that has
 * none booked gets one. They are spread over days, and a visit that is booked for a deletion serves as well.
 */
export async function bookRoutineVisits({ db }: Services): Promise<void> {
  await db.prisma.$executeRaw`
    INSERT INTO "Cleanup" ("workspaceId", "dueAt")
    SELECT id, now() + (1 + 2 * random()) * interval '1 day' FROM "Workspace" w
    WHERE NOT EXISTS (SELECT FROM "Cleanup" WHERE "workspaceId" = w.id)
    FOR KEY SHARE SKIP LOCKED ON CONFLICT DO NOTHING`;
}

/**
 * Swaps the due bookings for one at `retryAt`. Of several workers only one deletes them, and if that one
 * fails or dies, the visit is made again without holding up those of other workspaces.
 */
async function claim({ db }: Services, workspaceId: string, retryAt: Date): Promise<boolean> {
  const booked = await db.prisma.$executeRaw`
    WITH held AS (SELECT id FROM "Workspace" WHERE id = ${workspaceId} FOR KEY SHARE SKIP LOCKED),
    due AS (
      DELETE FROM "Cleanup" WHERE "workspaceId" = (SELECT id FROM held) AND "dueAt" <= ${new Date()}
      RETURNING 1)
    INSERT INTO "Cleanup" ("workspaceId", "dueAt") SELECT ${workspaceId}, ${retryAt} FROM due LIMIT 1`;
  return booked > 0;
}

/**
 * Reading all of a workspace's steps is the one costly part. It is left out while every blob is that of a file
 * or a document.
 */
async function hasUnnamedBlobs({ db, blobs }: Services, workspaceId: string): Promise<boolean> {
  const rows = await db.prisma.$queryRaw<{ hash: string }[]>`
    SELECT hash FROM "File" WHERE "workspaceId" = ${workspaceId} AND "releasedAt" IS NULL
    UNION SELECT hash FROM "Document" WHERE "workspaceId" = ${workspaceId} AND status <> 'deleted'`;
  const named = new Set(rows.map(({ hash }) => hash));
  for await (const { hash } of blobs.list(workspaceId)) if (!named.has(hash)) return true;
  return false;
}

async function visit(services: Services, workspaceId: string): Promise<void> {
  const { prisma } = services.db;
  const retryAt = new Date(Date.now() + GRACE_MS);
  const settled = new Date(Date.now() - GRACE_MS);
  if (!(await claim(services, workspaceId, retryAt))) return;
  await prisma.$executeRaw`
    DELETE FROM "File" f WHERE "workspaceId" = ${workspaceId} AND "releasedAt" <= ${settled}
      AND NOT EXISTS (${attachedFileIds(workspaceId)} AND attached ->> 'id' = f.id)`;
  if (await hasUnnamedBlobs(services, workspaceId))
    await services.blobs.prune(workspaceId, await blobsInUse(services, workspaceId, settled), settled);
  await pruneWorkspaceRows(services, workspaceId);
  await releaseUnsentUploads({ services, workspaceId }, new Date(Date.now() - UNSENT_UPLOAD_MS));
  await prisma.cleanup.deleteMany({ where: { workspaceId, dueAt: retryAt } });
}

/** Removes what nothing needs from the workspaces that have waited longest, for as long as a round may take. */
export async function visitDueWorkspaces(services: Services): Promise<void> {
  const endsAt = performance.now() + ROUND_MS;
  const due = await services.db.unscoped("Cleaning up visits every workspace").cleanup.findMany({
    where: { dueAt: { lte: new Date() } },
    orderBy: { dueAt: "asc" },
    take: VISITS_PER_ROUND,
  });
  for (const workspaceId of new Set(due.map((booking) => booking.workspaceId))) {
    if (performance.now() > endsAt) return;
    await visit(services, workspaceId).catch((err) =>
      services.log.warn({ err, workspaceId }, "Could not remove a workspace's unused files"),
    );
  }
}
