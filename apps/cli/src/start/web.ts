import { once } from "node:events";
import { RetinueError } from "@retinue/contracts";
import type { Config } from "@retinue/infra";
import { installation } from "#installation";
import { withDatabase } from "../postgres/with-database.ts";
import { checkPort } from "../preflight/port.ts";
import { checkServers } from "../preflight/servers.ts";
import { startChild } from "../processes/child.ts";
import { say } from "../progress.ts";
import { readJoinedSettings } from "../settings.ts";
import { linkToOpen } from "./link.ts";
import { becomesHealthy, webProgram } from "./services.ts";

async function serve(config: Config, server: string, stop: AbortSignal): Promise<void> {
  stop.throwIfAborted();
  const stopAsked = once(stop, "abort");
  const child = startChild(webProgram(config, { server }), (line) => process.stderr.write(`${line}\n`));
  const died = child.ended.then((outcome) => {
    throw new RetinueError("internal", `The web server ended (${outcome}): the cause is above.`);
  });

  async function announce(): Promise<unknown> {
    if (!(await becomesHealthy(config, { server }, stop)))
      throw new RetinueError("unavailable", "The web server is not healthy: the cause is above.");
    process.stdout.write(`The web server is ready. Open ${await linkToOpen(config)}\n`);
    return stopAsked;
  }

  try {
    await Promise.race([stopAsked, announce(), died]);
    say("Stopping…");
  } finally {
    await child.stop();
  }
}

/** For a service manager or a container, which collects the output and starts the command again if it ends. */
export async function web(options: { reuseBuild?: boolean }, stop: AbortSignal): Promise<void> {
  const settings = readJoinedSettings();
  await checkPort(settings.host, settings.port);
  await checkServers(settings);
  await installation.prepareDatabaseClient(stop);
  const server = await installation.webServer(options, stop);
  await withDatabase(settings, stop, (config) => serve(config, server, stop));
}
