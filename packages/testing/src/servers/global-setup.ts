import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@retinue/db/cluster";
import { migrate } from "@retinue/db/migrate";
import { loadConfig, openInfra } from "@retinue/infra";
import { databaseAt, runSql, TEMPLATE_DATABASE } from "./databases.ts";
import { startRedis } from "./redis-server.ts";

/** Starts one Postgres and one Redis for a whole test run. Test processes inherit their addresses. */
export default async function setUp(): Promise<() => Promise<void>> {
  // A developer's own bucket is none of the tests' business, nor is the role of the machine that they run on.
  for (const name of Object.keys(process.env)) if (/^(RETINUE_S3|AWS)_/.test(name)) delete process.env[name];
  process.env.AWS_EC2_METADATA_DISABLED = "true";

  const directory = await mkdtemp(join(tmpdir(), "retinue-servers-"));
  const servers: { stop(): Promise<void> }[] = [];
  async function tearDown(): Promise<void> {
    await Promise.all(servers.map((server) => server.stop()));
    await rm(directory, { recursive: true, force: true });
  }
  // Vitest skips the tear-down when it is interrupted, and Postgres does not get the terminal's signal.
  process.once("exit", () => void tearDown());

  try {
    const postgres = await startCluster({ directory, fsync: false });
    servers.push(postgres);
    const redis = await startRedis();
    servers.push(redis);

    const templateUrl = databaseAt(postgres.url, TEMPLATE_DATABASE);
    await runSql(postgres.url, `CREATE DATABASE ${TEMPLATE_DATABASE}`);
    await migrate(templateUrl);
    // Opening the queue makes its tables, which every copy then has.
    const infra = await openInfra(
      loadConfig({ DATABASE_URL: templateUrl, RETINUE_DATA_DIR: directory }),
      "test",
    );
    await infra.close();

    process.env.RETINUE_TEST_POSTGRES_URL = postgres.url;
    process.env.RETINUE_TEST_REDIS_URL = redis.url;
    return tearDown;
  } catch (error) {
    await tearDown();
    throw error;
  }
}
