// Times what counting adds to a request with a key, on a Postgres of its own with fsync on.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startCluster } from "@retinue/db/cluster";
import { migrate } from "@retinue/db/migrate";
import { loadConfig } from "@retinue/infra";
import { countRequest, openServices } from "../index.ts";

const ROUNDS = 3000;

const directory = await mkdtemp(join(tmpdir(), "retinue-bench-"));
const postgres = await startCluster({ directory });
try {
  await migrate(postgres.url);
  const services = await openServices(
    loadConfig({ DATABASE_URL: postgres.url, RETINUE_DATA_DIR: directory }),
    "bench",
  );
  const count = () => countRequest(services, { id: "bench", requestsPerMinute: 1_000_000 });

  async function report(label: string, work: () => Promise<unknown>): Promise<void> {
    const times: number[] = [];
    while (times.length < ROUNDS) {
      const startedAt = performance.now();
      await work();
      times.push(performance.now() - startedAt);
    }
    times.sort((a, b) => a - b);
    const at = (share: number) => `${times[Math.floor(share * ROUNDS)]?.toFixed(2)} ms`;
    console.log(`${label}: median ${at(0.5)}, 90th percentile ${at(0.9)}`);
  }

  await report("An empty query", () => services.db.pool.query("SELECT"));
  await report("Counting a request", count);
  await services.db.pool.query('ALTER TABLE "RateLimit" SET LOGGED');
  await report("The same in a logged table", count);
  await services.close();
} finally {
  await postgres.stop();
  await rm(directory, { recursive: true, force: true });
}
