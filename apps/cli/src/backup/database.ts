import { type Session, withSession } from "@retinue/db/backup";
import { privateDatabaseUrl, type Settings } from "@retinue/infra/config";
import { installMissing } from "../install/install.ts";
import { POSTGRES } from "../install/programs.ts";
import { joinPrivatePostgres } from "../postgres/private-postgres.ts";
import { checkServers } from "../preflight/servers.ts";

/** Unlike other commands' way in, it migrates nothing, makes up no keys and needs no Redis. */
export async function withDatabaseAsItIs<T>(
  settings: Settings,
  stop: AbortSignal,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  if (settings.databaseUrl) {
    await checkServers({ ...settings, redisUrl: null });
    return withSession(settings.databaseUrl, work);
  }
  await installMissing([POSTGRES], stop);
  const postgres = await joinPrivatePostgres(settings.dataDir, stop);
  try {
    return await withSession(privateDatabaseUrl(settings.dataDir), work);
  } finally {
    await postgres.leave();
  }
}
