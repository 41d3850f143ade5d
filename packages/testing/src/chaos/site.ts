import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@retinue/db/cluster";
import { Redis } from "ioredis";
import { startFleet } from "../fleet/index.ts";
import { SCRIPTED_MODEL } from "../model/index.ts";
import { startObjectStore } from "../servers/object-store.ts";
import { startRedis } from "../servers/redis-server.ts";
import { keyOf } from "./model.ts";
import type { Options } from "./plan.ts";

const WORKERS = 2;

/** Takes the way to stop what was just started. They are run last to first. */
export type Defer = (stop: () => Promise<unknown>) => void;

/** A server whose `stop` is a crash, and which comes back at the same address. */
export type Crashable = { stop(): Promise<void>; start(): Promise<void> };

function expectSameAddress(name: string, before: string, after: string): void {
  if (after !== before) throw new Error(`Another program took the port of ${name} while it was down.`);
}

async function ownPostgres(defer: Defer): Promise<Crashable & { url: string }> {
  const directory = await mkdtemp(join(tmpdir(), "retinue-chaos-"));
  defer(() => rm(directory, { recursive: true, force: true, maxRetries: 5 }));
  let cluster = await startCluster({ directory });
  defer(() => cluster.stop());
  const { url } = cluster;
  return {
    url,
    async stop() {
      const pid = Number.parseInt(await readFile(join(directory, "postgres/postmaster.pid"), "utf8"), 10);
      // An immediate shutdown: no checkpoint is written, and the next start recovers from the log.
      process.kill(pid, "SIGQUIT");
      await cluster.stop();
    },
    async start() {
      cluster = await startCluster({ directory });
      expectSameAddress("Postgres", url, cluster.url);
    },
  };
}

async function ownRedis(defer: Defer): Promise<Crashable & { url: string; empty(): Promise<void> }> {
  let server = await startRedis();
  defer(() => server.stop());
  const { url } = server;
  return {
    url,
    stop: () => server.stop(),
    async start() {
      server = await startRedis(Number(new URL(url).port));
      expectSameAddress("Redis", url, server.url);
    },
    async empty() {
      const client = new Redis(url);
      await client.flushall().finally(() => client.disconnect());
    },
  };
}

async function ownStore(defer: Defer) {
  const store = await startObjectStore();
  defer(store.dispose);
  return store;
}

/** Servers that nothing else uses, and a fleet on them. */
export async function startSite({ queue, webs }: Options, modelUrl: string, defer: Defer) {
  const starting = [ownPostgres(defer), ownStore(defer), queue === "redis" ? ownRedis(defer) : null] as const;
  // If one fails, the others still have to get as far as saying how they are stopped.
  await Promise.allSettled(starting);
  const [postgres, store, redis] = await Promise.all(starting);
  const fleet = await startFleet({
    webs,
    workers: WORKERS,
    env: {
      ...store.env,
      DATABASE_URL: postgres.url,
      REDIS_URL: redis?.url ?? "",
      OPENAI_BASE_URL: modelUrl,
      RETINUE_MODEL: SCRIPTED_MODEL,
      RETINUE_ALLOW_PRIVATE_ADDRESSES: "true",
    },
    workerEnv: (worker) => ({ OPENAI_API_KEY: keyOf(worker) }),
  });
  defer(fleet.stop);
  return { postgres, store, redis, fleet };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
