import { emptyDeletedWorkspaces } from "../oversight/deletion.ts";
import { deleteExpiredChats } from "../oversight/retention.ts";
import type { Services } from "../services.ts";
import { pruneInstanceRows } from "./stale-rows.ts";
import { bookRoutineVisits } from "./visits.ts";

const INSTANCE_EVERY_MS = 10 * 60_000;

/** True for one caller in each period. It is a rate limit, so it holds no connection and outlasts no worker. */
async function takeTurn({ db }: Services): Promise<boolean> {
  const taken = await db.prisma.$executeRaw`
    INSERT INTO "RateLimit" (key, expire) VALUES ('clean-up', ${Date.now() + INSTANCE_EVERY_MS})
    ON CONFLICT (key) DO UPDATE SET expire = excluded.expire WHERE "RateLimit".expire < ${Date.now()}`;
  return taken > 0;
}

/** Removes one batch of what nothing needs any more. Every worker calls it once a minute. */
export async function cleanUp(services: Services): Promise<void> {
  await deleteExpiredChats(services);
  if (!(await takeTurn(services))) return;
  await pruneInstanceRows(services);
  await bookRoutineVisits(services);
  await emptyDeletedWorkspaces(services);
}
