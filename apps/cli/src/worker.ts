import { installation } from "#installation";
import { withDatabase } from "./postgres/with-database.ts";
import { checkPort } from "./preflight/port.ts";
import { checkServers } from "./preflight/servers.ts";
import { say } from "./progress.ts";
import { readJoinedSettings } from "./settings.ts";

export type WorkerOptions = { healthPort?: number };

/** This process is the worker itself, so that a signal to its id reaches the worker. */
export async function worker({ healthPort }: WorkerOptions, stop: AbortSignal): Promise<void> {
  const settings = readJoinedSettings();
  if (healthPort) await checkPort(settings.host, healthPort, "--health-port");
  await checkServers(settings);
  await installation.prepareDatabaseClient(stop);
  const { runWorker } = await import("@retinue/worker");
  await withDatabase(settings, stop, (config) =>
    runWorker(
      config,
      stop,
      () => say(`The worker is running, as process ${process.pid}, on ${config.dataDir}.`),
      healthPort,
    ),
  );
}
