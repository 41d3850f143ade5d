import { Prisma } from "@retinue/db";
import { visitDueWorkspaces } from "../cleanup/visits.ts";
import { deleteIdleChats, releaseUnsentUploads } from "../files/release.ts";
import type { Services } from "../services.ts";
import { pruneSkillRevisions } from "../skills/revisions.ts";

const DAY_MS = 24 * 60 * 60_000;
const CHATS_PER_BATCH = 100;

/**
 * An upload belongs to no one chat, so it expires once it is as old and no message has it. SKIP LOCKED
 * passes over rows that another worker or a transition holds, and a row that changed is tested again.
 */
async function expire(services: Services, workspaceId: string, cutoff: Date): Promise<void> {
  await deleteIdleChats(
    { services, workspaceId },
    Prisma.sql`"updatedAt" < ${cutoff} LIMIT ${CHATS_PER_BATCH} FOR UPDATE SKIP LOCKED`,
  );
  await releaseUnsentUploads({ services, workspaceId }, cutoff);
}

/**
 * Deletes one batch in each workspace that keeps chats for a limited time, and then the bytes that earlier
 * deletions of any kind left behind. The ledger is left as it is.
 */
export async function deleteExpiredChats(services: Services): Promise<void> {
  const workspaces = await services.db.prisma.workspace.findMany({
    where: { retentionDays: { not: null } },
    select: { id: true, retentionDays: true },
  });
  for (const { id, retentionDays } of workspaces) {
    if (retentionDays === null) continue;
    await expire(services, id, new Date(Date.now() - retentionDays * DAY_MS)).catch((err) =>
      services.log.warn({ err, workspaceId: id }, "Could not delete expired chats"),
    );
  }
  await visitDueWorkspaces(services);
  await pruneSkillRevisions(services);
}
