import { migrate } from "@retinue/db/migrate";
import { type Config, loadConfig, type Settings } from "@retinue/infra/config";
import { installMissing } from "../install/install.ts";
import { POSTGRES } from "../install/programs.ts";
import { joinPrivatePostgres } from "./private-postgres.ts";

/** Does the work with a migrated database: the one in DATABASE_URL, or else the private one. */
export async function withDatabase(
  settings: Settings,
  stop: AbortSignal,
  work: (config: Config) => Promise<void>,
): Promise<void> {
  if (!settings.databaseUrl) await installMissing([POSTGRES], stop);
  const postgres = settings.databaseUrl ? null : await joinPrivatePostgres(settings.dataDir, stop);
  try {
    const config = loadConfig();
    await migrate(config.databaseUrl);
    stop.throwIfAborted();
    await work(config);
  } finally {
    await postgres?.leave();
  }
}
