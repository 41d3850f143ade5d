import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import pg from "pg";
import { openPool } from "../pool.ts";
import { readMigrations } from "./files.ts";

export { readMigrations };

// While a migration waits for a table, every other query on that table waits behind it. So it gives way, and
// sooner than the second after which Postgres would settle a deadlock by failing a run's transaction.
const GIVE_WAY = "SET LOCAL lock_timeout = '500ms'";
/** lock_not_available and deadlock_detected. */
const BUSY_CODES = ["55P03", "40P01"];
const TRIES = 60;
const RETRY_AFTER_MS = 500;

// Prisma's own table, so that its command line can take over a database that was migrated here.
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

const RECORD = `INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at, applied_steps_count)
  VALUES (gen_random_uuid(), $1, $2, now(), 1)`;

/** In the client's current schema. With `only`, it leaves out the migrations that are not named. */
export async function applyPending(client: pg.ClientBase, only?: string[]): Promise<void> {
  const migrations = (await readMigrations()).filter(({ name }) => only?.includes(name) ?? true);
  await client.query("BEGIN");
  await client.query("SELECT pg_advisory_xact_lock(hashtext('retinue.migrate'))");
  await client.query(CREATE_LEDGER);
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  for (const { name, checksum } of applied) {
    if (migrations.some((known) => known.name === name && known.checksum === checksum)) continue;
    throw new RetinueError(
      "conflict",
      `The database has a migration, ${name}, that this version of Retinue does not: run the version that made it, or use an empty database or data folder.`,
    );
  }
  await client.query(GIVE_WAY);
  for (const { name, sql, checksum } of migrations) {
    if (applied.some((done) => done.name === name)) continue;
    await client.query(sql);
    await client.query(RECORD, [name, checksum]);
  }
  await client.query("COMMIT");
}

async function applyBetweenQueries(client: pg.ClientBase, triesLeft = TRIES): Promise<void> {
  try {
    await applyPending(client);
  } catch (cause) {
    if (!(cause instanceof pg.DatabaseError) || !BUSY_CODES.includes(cause.code ?? "")) throw cause;
    if (triesLeft === 1) {
      throw new RetinueError(
        "unavailable",
        "The database could not be migrated, since its tables stayed busy. Nothing has changed: let any backup finish, or stop web and the workers, and try again.",
        { cause },
      );
    }
    await client.query("ROLLBACK");
    await delay(RETRY_AFTER_MS);
    await applyBetweenQueries(client, triesLeft - 1);
  }
}

/** Applies what is pending, all or nothing. Processes that call it together take turns. */
export async function migrate(url: string): Promise<void> {
  const pool = openPool(url);
  try {
    const client = await pool.connect();
    await applyBetweenQueries(client).finally(() => client.release());
  } catch (cause) {
    if (!(cause instanceof pg.DatabaseError)) throw cause;
    throw new RetinueError(
      "unavailable",
      `The database could not be migrated (${cause.message}): Retinue needs a database of its own, owned by its user.`,
      { cause },
    );
  } finally {
    await pool.end();
  }
}
