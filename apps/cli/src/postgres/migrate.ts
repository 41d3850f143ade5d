import { checkServers } from "../preflight/servers.ts";
import { readJoinedSettings } from "../settings.ts";
import { withDatabase } from "./with-database.ts";

export async function migrate(stop: AbortSignal): Promise<void> {
  const settings = readJoinedSettings();
  await checkServers(settings);
  await withDatabase(settings, stop, async () => {
    process.stdout.write("The database is up to date.\n");
  });
}
