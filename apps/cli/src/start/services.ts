import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import type { Config } from "@retinue/infra";
import { installation } from "#installation";
import { CHECKOUT } from "../checkout.ts";
import { type Program, packageScript } from "../processes/child.ts";
import { openProcessLog } from "../processes/process-log.ts";
import type { Service } from "../processes/supervise.ts";

const HEALTH_POLL_MS = 50;
const HEALTH_TIMEOUT_MS = 120_000;
/** Next waits for open responses, and an event stream never ends. Browsers reconnect and lose nothing. */
const WEB_GRACE_MS = 1000;
const WORKER_GRACE_MS = 10_000;

/** `server` is the entry file of a build; null runs from source and reloads on change. */
export type Mode = { server: string | null };

/** Where this machine reaches web, whatever its public address is. */
export function localUrl({ host, port }: Config): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

export function webProgram({ host, port }: Config, { server }: Mode): Program {
  if (!server) return packageScript("apps/web", "dev", "--hostname", host, "--port", String(port));
  return {
    nodeArgs: [server],
    cwd: dirname(server),
    env: { HOSTNAME: host, PORT: String(port), NODE_ENV: "production" },
    graceMs: WEB_GRACE_MS,
  };
}

export async function becomesHealthy(config: Config, mode: Mode, over: AbortSignal): Promise<boolean> {
  const deadline = Date.now() + HEALTH_TIMEOUT_MS;
  while (Date.now() < deadline) {
    const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
    const response = await fetch(`${localUrl(config)}/api/health`, { signal }).catch(() => null);
    await response?.body?.cancel();
    if (response?.ok) return true;
    // Only a 503 means "not yet". From source, any other fault is the developer's to see and mend.
    if (response && response.status !== 503) return !mode.server;
    await delay(HEALTH_POLL_MS, undefined, { signal: over });
  }
  return false;
}

export function webService(config: Config, mode: Mode): Service {
  const log = openProcessLog(config.dataDir, "web", { echo: !mode.server });
  return {
    name: "The web server",
    program: webProgram(config, mode),
    log,
    async whenReady(child, over) {
      if (await becomesHealthy(config, mode, over)) return;
      const advice = `The web server is not healthy: the cause is above, and in ${log.path}.`;
      throw new RetinueError("unavailable", `${child.lastLines()}\n\n${advice}`);
    },
  };
}

export function workerService(config: Config, mode: Mode, number: number): Service {
  const name = `Worker ${number}`;
  const log = openProcessLog(config.dataDir, `worker-${number}`, { echo: !mode.server });
  if (!mode.server) {
    const program = { ...packageScript("apps/worker", "dev"), graceMs: WORKER_GRACE_MS };
    return { name, log, program, whenReady: async () => {} };
  }
  const program = {
    nodeArgs: installation.launching("worker"),
    cwd: CHECKOUT,
    graceMs: WORKER_GRACE_MS,
  };
  return { name, log, program, whenReady: (child) => child.announced };
}
