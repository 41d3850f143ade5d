import { Prisma } from "@retinue/db";
import { heldWorkspace } from "../files/release.ts";
import type { Services } from "../services.ts";
import { histogramOf } from "./histogram.ts";

const PARTS_PER_BATCH = 5000;

/** The columns in which the calls of one tally are alike, besides their day. */
export const ALIKE = `"workspaceId", "agentId", "callerId", version, "callerVersion", kind, status, test, thumb`;
const SUMS = `calls, "costUsd", "unpricedTokens", durations`;

/** SQL that adds `calls`, which are rows of "Call", to the tallies, or takes them out. It waits for no other writer. */
export function tallyCalls(calls: string, sign: 1 | -1 = 1): string {
  return `INSERT INTO "CallTally" (${ALIKE}, day, ${SUMS})
    SELECT ${ALIKE}, "createdAt"::date AS day, ${sign} * count(*), ${sign} * sum("costUsd"::numeric),
      ${sign} * sum("unpricedTokens"), ${sign} * sum(${histogramOf('"durationMs"')})
    FROM ${calls} GROUP BY ${ALIKE}, day`;
}

/** Workers that fold at once take different parts, and lock the tallies in one order. */
function foldBatch({ db }: Services, workspaceId: string): Promise<{ parts: number }[]> {
  const [key, sums] = [Prisma.raw(`${ALIKE}, day`), Prisma.raw(SUMS)];
  return db.prisma.$queryRaw`
    WITH parts AS (
      DELETE FROM "CallTally" WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM "CallTally" WHERE part > 0 AND "workspaceId" = ${heldWorkspace(workspaceId)}
        ORDER BY part LIMIT ${PARTS_PER_BATCH} FOR UPDATE SKIP LOCKED))
      RETURNING *),
    folded AS (
      INSERT INTO "CallTally" AS t (${key}, part, ${sums})
      SELECT ${key}, 0, sum(calls), sum("costUsd"), sum("unpricedTokens"), sum(durations)
      FROM parts GROUP BY ${key} ORDER BY ${key}
      ON CONFLICT (${key}, part) DO UPDATE SET calls = t.calls + excluded.calls,
        "costUsd" = t."costUsd" + excluded."costUsd", durations = t.durations + excluded.durations,
        "unpricedTokens" = t."unpricedTokens" + excluded."unpricedTokens")
    SELECT count(*)::int AS parts FROM parts`;
}

/** Keeps the tallies few. It changes no figure, since readers add up all parts. */
export async function foldTallies(services: Services): Promise<void> {
  const waiting = await services.db.unscoped("Workers fold the tallies of every workspace").$queryRaw<
    { workspaceId: string }[]
  >`SELECT DISTINCT "workspaceId" FROM "CallTally" WHERE part > 0`;
  for (const { workspaceId } of waiting) {
    let parts = PARTS_PER_BATCH;
    while (parts === PARTS_PER_BATCH) parts = (await foldBatch(services, workspaceId))[0]?.parts ?? 0;
  }
}
