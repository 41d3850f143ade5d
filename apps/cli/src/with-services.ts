import type * as Workspace from "@retinue/workspace";
import { installation } from "#installation";
import { withDatabase } from "./postgres/with-database.ts";
import { checkServers } from "./preflight/servers.ts";
import { readJoinedSettings } from "./settings.ts";

/** For an operator's command. It hands over the package too, which cannot load until its client is generated. */
export async function withServices(
  stop: AbortSignal,
  work: (services: Workspace.Services, workspace: typeof Workspace) => Promise<void>,
): Promise<void> {
  const settings = readJoinedSettings();
  await checkServers(settings);
  await installation.prepareDatabaseClient(stop);
  const workspace = await import("@retinue/workspace");

  await withDatabase(settings, stop, async (config) => {
    const services = await workspace.openServices(config, "cli");
    try {
      await work(services, workspace);
    } finally {
      await services.close();
    }
  });
}
