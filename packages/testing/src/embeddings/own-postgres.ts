import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@retinue/db/cluster";
import { migrate } from "@retinue/db/migrate";
import { loadConfig } from "@retinue/infra";

/** A migrated cluster on the programs in `binDir`, or on the system's. */
export async function startOwnPostgres(binDir: string | null) {
  const directory = await mkdtemp(join(tmpdir(), "retinue-test-"));
  const postgres = await startCluster({ directory, fsync: false, binDir: binDir ?? undefined });
  await migrate(postgres.url);
  return {
    config: loadConfig({
      DATABASE_URL: postgres.url,
      RETINUE_DATA_DIR: directory,
      RETINUE_LOG_LEVEL: "warn",
      RETINUE_ALLOW_PRIVATE_ADDRESSES: "true",
    }),
    async dispose() {
      await postgres.stop();
      await rm(directory, { recursive: true, force: true });
    },
  };
}
