import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@retinue/db/cluster";
import { migrate } from "@retinue/db/migrate";
import { loadConfig } from "@retinue/infra";
import type { QueueBackendName, TestEnvironment } from "./environment.ts";
import { startRedis } from "./redis-server.ts";

type OwnServers = TestEnvironment & {
  /** Stops the server that carries the queue and the bus. */
  stop(): Promise<void>;
  /** Starts it again at the same address. Redis comes back empty. */
  start(): Promise<void>;
};

/** An environment on servers that no other test uses, for tests of outages. */
export async function startOwnServers(backend: QueueBackendName): Promise<OwnServers> {
  const directory = await mkdtemp(join(tmpdir(), "retinue-test-"));
  let postgres = await startCluster({ directory, fsync: false });
  await migrate(postgres.url);
  let redis = backend === "redis" ? await startRedis() : null;
  const env = {
    RETINUE_DATA_DIR: directory,
    RETINUE_LOG_LEVEL: "error",
    DATABASE_URL: "",
    REDIS_URL: redis?.url ?? "",
  };
  return {
    config: loadConfig(env),
    env,
    stop: () => (redis ?? postgres).stop(),
    async start() {
      if (redis) redis = await startRedis(Number(new URL(redis.url).port));
      else postgres = await startCluster({ directory, fsync: false });
    },
    async dispose() {
      await Promise.all([postgres.stop(), redis?.stop()]);
      await rm(directory, { recursive: true, force: true });
    },
  };
}
