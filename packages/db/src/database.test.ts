import { createTestEnvironment, startOwnServers } from "@retinue/testing";
import { expect, onTestFinished, test } from "vitest";
import { type Database, openDatabase } from "./index.ts";

function open(url: string): Database {
  const db = openDatabase(url);
  onTestFinished(() => db.close());
  return db;
}

test("Prisma and raw SQL agree on the time when Postgres is set to New York", async () => {
  const { config, dispose } = await createTestEnvironment();
  onTestFinished(dispose);
  const name = new URL(config.databaseUrl).pathname.slice(1);
  await open(config.databaseUrl).pool.query(`ALTER DATABASE ${name} SET TimeZone = 'America/New_York'`);

  const { prisma, pool } = open(config.databaseUrl);
  const seenAt = new Date("2030-07-01T12:00:00Z");
  await prisma.worker.create({ data: { id: "prisma", sandbox: "", seenAt } });
  await pool.query(`INSERT INTO "Worker" VALUES ('raw', '', $1)`, [seenAt]);
  expect((await pool.query(`SELECT "seenAt" FROM "Worker"`)).rows).toEqual([{ seenAt }, { seenAt }]);
  expect(await prisma.worker.findMany({ select: { seenAt: true } })).toEqual([{ seenAt }, { seenAt }]);
});

test("a holder that freezes in a transaction loses its lock", async () => {
  const { config, dispose } = await createTestEnvironment();
  onTestFinished(dispose);
  const { pool } = open(config.databaseUrl);
  const lock = `SELECT id FROM "Tier" WHERE id = 'free' FOR UPDATE`;
  const frozen = await pool.connect();
  onTestFinished(() => frozen.release(true));
  await frozen.query(`BEGIN; ${lock}`);
  expect((await pool.query(lock)).rows).toEqual([{ id: "free" }]);
  await expect(frozen.query("COMMIT")).rejects.toThrow();
});

test("the pool outlives a restart of Postgres, with idle and checked-out connections", async () => {
  const servers = await startOwnServers("postgres");
  onTestFinished(servers.dispose);
  const { prisma, pool } = open(servers.config.databaseUrl);
  const held = await pool.connect();
  await Promise.all([prisma.tier.count(), pool.query("SELECT 1")]);

  await servers.stop();
  await expect(prisma.tier.count()).rejects.toThrow();
  await servers.start();
  await expect(held.query("SELECT 1")).rejects.toThrow();
  held.release();
  expect(await prisma.$transaction((tx) => tx.tier.count())).toBe(4);
});
