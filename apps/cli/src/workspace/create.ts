import { generatePrismaClient } from "../build/prisma-client.ts";
import { withDatabase } from "../postgres/with-database.ts";
import { checkServers } from "../preflight/servers.ts";
import { say } from "../progress.ts";
import { readSettings } from "../settings.ts";

export type CreateOptions = { name: string; owner: string; tier?: string; json?: boolean };

export async function create(options: CreateOptions, stop: AbortSignal): Promise<void> {
  const settings = readSettings();
  await checkServers(settings);
  await generatePrismaClient(stop);
  const { createWorkspace, instanceSettings, openServices } = await import("@retinue/workspace");

  await withDatabase(settings, stop, async (config) => {
    const services = await openServices(config, "cli");
    try {
      const tierId = options.tier ?? (await instanceSettings(services)).defaultTierId;
      const input = { name: options.name, ownerEmail: options.owner, tierId };
      const { workspaceId, apiKey, setPasswordUrl } = await createWorkspace(services, input);
      if (setPasswordUrl) say(`The owner can set a password at ${setPasswordUrl}`);
      const result = options.json
        ? JSON.stringify({ workspaceId, apiKey })
        : `Workspace: ${workspaceId}\nAPI key, shown only now: ${apiKey}`;
      process.stdout.write(`${result}\n`);
    } finally {
      await services.close();
    }
  });
}
