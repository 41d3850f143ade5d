import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import type { Config } from "@retinue/infra";
import { installation } from "#installation";
import { withDatabase } from "../postgres/with-database.ts";
import { checkPort } from "../preflight/port.ts";
import { checkServers } from "../preflight/servers.ts";
import { type Child, startChild } from "../processes/child.ts";
import { say } from "../progress.ts";
import { readJoinedSettings } from "../settings.ts";
import { linkToOpen } from "./link.ts";
import { becomesHealthy, webProgram } from "./services.ts";

/** For the server to find a quiet moment, and to answer the calls that it gives up on. */
const MARGIN_MS = 2000;

export type WebOptions = { notice: number; grace: number; reuseBuild?: boolean };

/** The server's part is in apps/web/src/server/drain.ts. */
async function drain(child: Child, { notice, grace }: WebOptions): Promise<void> {
  const order = { noticeMs: notice * 1000, graceMs: grace * 1000 };
  child.send(order);
  const isLate = await Promise.race([
    child.ended.then(() => false),
    delay(order.noticeMs + order.graceMs + MARGIN_MS, true),
  ]);
  if (isLate) say(`Requests that are still open after ${grace} s are cut off.`);
}

async function serve(config: Config, server: string, options: WebOptions, stop: AbortSignal): Promise<void> {
  stop.throwIfAborted();
  const stopAsked = once(stop, "abort");
  const child = startChild(webProgram(config, { server }), (line) => process.stderr.write(`${line}\n`));
  const died = child.ended.then((outcome) => {
    throw new RetinueError("internal", `The web server ended (${outcome}): the cause is above.`);
  });

  let isReady = false;
  async function announce(): Promise<unknown> {
    if (!(await becomesHealthy(config, { server }, stop)))
      throw new RetinueError("unavailable", "The web server is not healthy: the cause is above.");
    isReady = true;
    process.stdout.write(`The web server is ready. Open ${await linkToOpen(config)}\n`);
    return stopAsked;
  }

  try {
    await Promise.race([stopAsked, announce(), died]);
    say("Stopping…");
    if (isReady) await drain(child, options);
  } finally {
    await child.stop();
  }
}

/** For a service manager or a container, which collects the output and starts the command again if it ends. */
export async function web(options: WebOptions, stop: AbortSignal): Promise<void> {
  const settings = readJoinedSettings();
  await checkPort(settings.host, settings.port);
  await checkServers(settings);
  await installation.prepareDatabaseClient(stop);
  const server = await installation.webServer(options, stop);
  await withDatabase(settings, stop, (config) => serve(config, server, options, stop));
}
