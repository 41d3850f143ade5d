import { buffer } from "node:stream/consumers";
import { SKILL_MD } from "@retinue/contracts";
import { Prisma, type Transaction } from "@retinue/db";
import { decodeText } from "@retinue/infra";
import { z } from "zod";
import type { Scope } from "../access/actor.ts";
import { bookCleanup, GRACE_MS, heldWorkspace } from "../files/release.ts";
import type { Services } from "../services.ts";
import { splitSkillMd } from "./skill-md.ts";

export const StoredFiles = z.array(z.object({ path: z.string(), hash: z.string(), size: z.int() }));

export type SkillContent = { name: string; description: string; files: z.infer<typeof StoredFiles> };

const lockKey = (workspaceId: string) => Prisma.sql`hashtextextended(${`skills ${workspaceId}`}, 0)`;

/** Makes changes to a workspace's skills take turns, and gives the moment from which this one holds. */
export async function lockSkills(tx: Transaction, workspaceId: string): Promise<Date> {
  await tx.$executeRaw`SELECT ${heldWorkspace(workspaceId)}, pg_advisory_xact_lock(${lockKey(workspaceId)})`;
  const rows = await tx.$queryRaw`SELECT clock_timestamp() AS now`;
  return z.tuple([z.object({ now: z.date() })]).parse(rows)[0].now;
}

/** Those of `ids` that existed at that moment, as they were, by name. The audience plays no part. */
export async function skillsAsOf(
  { services, workspaceId }: Scope,
  ids: string[],
  moment: Date,
): Promise<SkillContent[]> {
  const { prisma } = services.db;
  // A change may be dated before the moment and not be committed yet. Waiting for it makes every read agree.
  await prisma.$executeRaw`SELECT pg_advisory_xact_lock_shared(${lockKey(workspaceId)})`;
  const rows = await prisma.skillRevision.findMany({
    where: {
      workspaceId,
      skillId: { in: ids },
      createdAt: { lte: moment },
      OR: [{ endedAt: null }, { endedAt: { gt: moment } }],
    },
    orderBy: { name: "asc" },
  });
  return rows.map(({ name, description, files }) => ({ name, description, files: StoredFiles.parse(files) }));
}

export async function readBytes({ services, workspaceId }: Scope, hash: string): Promise<Buffer> {
  return buffer(await services.blobs.open(workspaceId, hash));
}

/** What follows the front matter of its SKILL.md. */
export async function skillInstructions(scope: Scope, { files }: SkillContent): Promise<string> {
  const hash = z.string().parse(files.find(({ path }) => path === SKILL_MD)?.hash);
  return splitSkillMd(decodeText(await readBytes(scope, hash))).body;
}

/** A revision that ended stays while a run from its time goes on. The clean-up that this books removes the bytes. */
export async function pruneSkillRevisions(services: Services): Promise<void> {
  const ended = { endedAt: { lt: new Date(Date.now() - GRACE_MS) } };
  const workspaces = await services.db
    .unscoped("Pruning visits every workspace")
    .skillRevision.groupBy({ by: ["workspaceId"], where: ended });
  for (const { workspaceId } of workspaces) {
    await services.db.prisma.$transaction(async (tx) => {
      await lockSkills(tx, workspaceId);
      await tx.$executeRaw`
        WITH pruned AS (
          DELETE FROM "SkillRevision" s
          WHERE "workspaceId" = ${workspaceId} AND "endedAt" < ${ended.endedAt.lt} AND NOT EXISTS (
            SELECT FROM "Run" r WHERE r."workspaceId" = ${workspaceId} AND r.status IN ('queued', 'running', 'waiting')
              AND r."createdAt" BETWEEN s."createdAt" AND s."endedAt")
          RETURNING 1)
        ${bookCleanup(workspaceId, Prisma.sql`pruned`)}`;
      await tx.skill.deleteMany({ where: { workspaceId, name: null, revisions: { none: {} } } });
    });
  }
}
