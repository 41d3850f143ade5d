import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runRetinueToEnd } from "../instance/command.ts";
import { createWorkspaceOn, freePort, type Instance } from "../instance/instance.ts";
import { startProxy } from "../servers/proxy.ts";
import { composeService } from "./compose.ts";
import { launchMember, type Member, whenReady } from "./member.ts";

/** In docker-compose.yml these name containers, so the caller's servers must take their place. */
const SERVERS = ["DATABASE_URL", "REDIS_URL", "RETINUE_S3_ENDPOINT"];

type FleetOrder = {
  /** DATABASE_URL, REDIS_URL (empty for the queue on Postgres), an object store's `env`, and any others. */
  env: Record<string, string>;
  webs?: number;
  workers?: number;
  /** More variables for one worker, counted from 0. */
  workerEnv?(index: number): Record<string, string>;
};

export type Fleet = Pick<Instance, "env" | "createWorkspace"> & {
  /** nginx's. */
  url: string;
  webs: Member[];
  workers: Member[];
  /** nginx's error log. */
  proxyOutput(): string;
  /** Stops nginx, web and the workers. The servers are the caller's. */
  stop(): Promise<void>;
};

/**
 * Runs the migrate, web and worker services of docker-compose.yml on the latest build, behind nginx.
 * Each process has a data folder of its own.
 */
export async function startFleet({
  env: given,
  webs = 2,
  workers = 2,
  workerEnv,
}: FleetOrder): Promise<Fleet> {
  const directory = await mkdtemp(join(tmpdir(), "retinue-fleet-"));
  const free = new Set<number>();
  while (free.size < webs + workers) free.add(await freePort());
  const ports = [...free];
  const proxy = await startProxy({ webPorts: ports.slice(0, webs) });
  const members: Member[] = [];

  const dotEnv = {
    RETINUE_PUBLIC_URL: proxy.url,
    RETINUE_SANDBOX: "auto",
    POSTGRES_PASSWORD: "unused",
    REDIS_PASSWORD: "unused",
    S3_SECRET_KEY: "unused",
    ...given,
  };
  function variablesOf(name: string): Record<string, string> {
    const { environment } = composeService(name, dotEnv);
    for (const server of SERVERS) {
      if (!(server in environment)) throw new Error(`docker-compose.yml gives ${name} no ${server}.`);
      if (!(server in given)) throw new Error(`A fleet needs ${server}.`);
    }
    return { ...environment, ...given, HOST: "127.0.0.1", RETINUE_DATA_DIR: join(directory, name) };
  }

  async function stop(): Promise<void> {
    await proxy.stop();
    for (const member of members) await member.kill("SIGCONT");
    await Promise.all(members.map((member) => member.kill()));
    await rm(directory, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const env = variablesOf("migrate");
    await runRetinueToEnd(composeService("migrate", dotEnv).command, env);
    for (const [index, port] of ports.entries()) {
      const name = index < webs ? "web" : "worker";
      const own = name === "worker" ? workerEnv?.(index - webs) : {};
      const place = {
        port,
        dataDir: join(directory, `${name}-${index}`),
        env: { ...variablesOf(name), ...own },
      };
      members.push(launchMember(composeService(name, dotEnv), place));
    }
    await Promise.all(members.map(whenReady));
    return {
      url: proxy.url,
      env,
      webs: members.slice(0, webs),
      workers: members.slice(webs),
      proxyOutput: proxy.output,
      createWorkspace: (order) => createWorkspaceOn({ env }, order),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
