import { type Database, openDatabase } from "@retinue/db";
import { type Config, type Infra, openInfra } from "@retinue/infra";

/** Everything that a process holds open. */
export type Services = Infra & { db: Database };

export async function openServices(config: Config, processName: string): Promise<Services> {
  const infra = await openInfra(config, processName);
  const db = openDatabase(config.databaseUrl);
  return {
    ...infra,
    db,
    async close() {
      await Promise.all([infra.close(), db.close()]);
    },
  };
}
