import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Config, loadConfig, newId } from "@retinue/infra";
import { databaseAt, runSql, TEMPLATE_DATABASE } from "./databases.ts";

export const QUEUE_BACKENDS = ["postgres", "redis"] as const;
export type QueueBackendName = (typeof QUEUE_BACKENDS)[number];

export type TestEnvironment = {
  config: Config;
  /** The same configuration, for child processes. */
  env: Record<string, string>;
  dispose(): Promise<void>;
};

function sharedServer(variable: string): string {
  const url = process.env[variable];
  if (url === undefined)
    throw new Error("The test servers are not running: run vitest from the repository's root.");
  return url;
}

/** A migrated database and a data folder of its own. Redis keys and channels are named after the database. */
export async function createTestEnvironment(
  options: { backend?: QueueBackendName; env?: Record<string, string> } = {},
): Promise<TestEnvironment> {
  const clusterUrl = sharedServer("RETINUE_TEST_POSTGRES_URL");
  const database = `test_${newId()}`;
  // Without fsync, copying files is less work than logging every page.
  await runSql(clusterUrl, `CREATE DATABASE ${database} TEMPLATE ${TEMPLATE_DATABASE} STRATEGY FILE_COPY`);
  const dataDir = await mkdtemp(join(tmpdir(), "retinue-test-"));
  const env = {
    DATABASE_URL: databaseAt(clusterUrl, database),
    RETINUE_DATA_DIR: dataDir,
    RETINUE_LOG_LEVEL: process.env.RETINUE_LOG_LEVEL ?? "error",
    // Empty, so that a child process cannot inherit the developer's own servers and keys.
    REDIS_URL: options.backend === "redis" ? sharedServer("RETINUE_TEST_REDIS_URL") : "",
    OPENAI_BASE_URL: "",
    OPENAI_API_KEY: "",
    RETINUE_MODEL: "",
    SMTP_URL: "",
    ...options.env,
  };
  return {
    config: loadConfig(env),
    env,
    async dispose() {
      await runSql(clusterUrl, `DROP DATABASE IF EXISTS ${database} WITH (FORCE)`);
      await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
