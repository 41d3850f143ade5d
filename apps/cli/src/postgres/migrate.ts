import { checkServers } from "../preflight/servers.ts";
import { readJoinedSettings } from "../settings.ts";
import { withDatabase } from "./with-database.ts";

export async function migrate(stop: AbortSignal): Promise<void> {
  const settings = readJoinedSettings();
  await checkServers(settings);
  await withDatabase(settings, stop, async (config) => {
    // On Postgres the queue has tables too, which it migrates as it opens.
    const { openInfra } = await import("@retinue/infra");
    await (await openInfra(config, "cli")).close();
    process.stdout.write("The database is up to date.\n");
  });
}
