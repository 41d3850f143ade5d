import { once } from "node:events";
import type { Config } from "@retinue/infra";
import { installation } from "#installation";
import { installForRunning } from "../install/for-running.ts";
import { asTyped } from "../installation/advice.ts";
import { withDatabase } from "../postgres/with-database.ts";
import { claimDataFolder } from "../preflight/data-folder.ts";
import { checkPort } from "../preflight/port.ts";
import { checkServers } from "../preflight/servers.ts";
import { supervise } from "../processes/supervise.ts";
import { say, step } from "../progress.ts";
import { readSettings } from "../settings.ts";
import { linkToOpen } from "./link.ts";
import { type Mode, webService, workerService } from "./services.ts";
import { offerVariables } from "./shared-variables.ts";

export type StartOptions = { workers: number; reuseBuild?: boolean; fromSource?: boolean };

async function serve(config: Config, mode: Mode, workers: number, stop: AbortSignal): Promise<void> {
  // Asked again, since the port may have been taken during the build.
  await checkPort(config.host, config.port);
  stop.throwIfAborted();
  const stopAsked = once(stop, "abort");
  const running = [
    webService(config, mode),
    ...Array.from({ length: workers }, (_, index) => workerService(config, mode, index + 1)),
  ].map(supervise);

  try {
    const label = `Starting web and ${workers} ${workers === 1 ? "worker" : "workers"}`;
    await step(label, () => Promise.race([Promise.all(running.map(({ ready }) => ready)), stopAsked]));
    stop.throwIfAborted();
    const link = await linkToOpen(config);
    say(`\nData and logs are in ${config.dataDir}. Ctrl-C stops everything.`);
    if (workers === 0) say(asTyped("Agents answer once there is a worker: `retinue worker`."));
    process.stdout.write(`Retinue is ready. Open ${link}\n`);
    await stopAsked;
    say("\nStopping…");
  } finally {
    await Promise.all(running.map((service) => service.stop()));
  }
}

export async function start(options: StartOptions, stop: AbortSignal): Promise<void> {
  // Whatever the person has to put right is said before anything slow begins.
  const settings = readSettings();
  claimDataFolder(settings.dataDir, settings.publicUrl);
  await offerVariables(settings);
  await checkPort(settings.host, settings.port);
  await checkServers(settings);

  await installForRunning(settings, stop);
  await installation.prepareDatabaseClient(stop);
  if (!options.fromSource) await installation.prepareEntries(stop);
  await withDatabase(settings, stop, async (config) => {
    const server = options.fromSource ? null : await installation.webServer(options, stop);
    await serve(config, { server }, options.workers, stop);
  });
}
