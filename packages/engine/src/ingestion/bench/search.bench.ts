// Measures the recall and the speed of search, on a private Postgres of its own.
import { parseArgs } from "node:util";
import { findPgvector, startOwnPostgres } from "@retinue/testing/embeddings";
import { openServices } from "@retinue/workspace";
import { z } from "zod";
import { measureRecall } from "./recall.ts";
import { measureSpeed } from "./speed.ts";

const { values } = parseArgs({ options: { passages: { type: "string", default: "100000" } } });
const passageCount = z.coerce.number().int().min(0).max(150_000).parse(values.passages);

const binDir = findPgvector();
const postgres = await startOwnPostgres(binDir);
const services = await openServices(postgres.config, "bench");
try {
  const { rows } = await services.db.pool.query<{ server_version: string }>("SHOW server_version");
  console.log(`Postgres ${rows[0]?.server_version}`);
  await measureRecall(services);
  if (passageCount > 0) await measureSpeed(services, passageCount, binDir !== null);
  console.log(`It took ${Math.round(performance.now() / 1000)} s.`);
} finally {
  await services.close();
  await postgres.dispose();
}
