import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readMigrations } from "@retinue/db/migrate";
import { createTestEnvironment } from "@retinue/testing";
import { runRetinueToEnd } from "@retinue/testing/instance";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { CHECKOUT } from "../checkout.ts";
import { BUBBLEWRAP, PYTHON } from "../install/programs.ts";

const read = (name: string) => readFileSync(join(CHECKOUT, name), "utf8");

test("the image has what a sandbox needs, and a pg_dump that can read the fleet's Postgres", () => {
  const major = /pgvector:pg(\d+)/.exec(read("docker-compose.yml"))?.[1];
  const wanted = [BUBBLEWRAP.apt, ...PYTHON.apt.split(" "), `postgresql-client-${major}`];
  expect(read("Dockerfile").split(/\s+/)).toEqual(expect.arrayContaining(wanted));
});

test("two processes that migrate at once make Retinue's tables and the queue's, once", async () => {
  const { config, env, dispose } = await createTestEnvironment();
  const client = new pg.Client(config.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end().then(dispose));
  const count = async (from: string) => (await client.query(`SELECT FROM ${from}`)).rowCount;
  const tables = () => count("pg_tables WHERE schemaname IN ('public', 'bullmq')");
  const whole = await tables();
  await client.query("DROP SCHEMA public, bullmq CASCADE; CREATE SCHEMA public");

  // Both are held at the door, so that they do meet, however long each takes to start.
  await client.query("SELECT pg_advisory_lock(hashtext('retinue.migrate'))");
  const both = Promise.all([runRetinueToEnd(["migrate"], env), runRetinueToEnd(["migrate"], env)]);
  const waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
  await expect.poll(() => count(waiting)).toBe(2);
  await client.query("SELECT pg_advisory_unlock_all()");
  await both;

  expect(await tables()).toBe(whole);
  expect(await count("_prisma_migrations")).toBe((await readMigrations()).length);
  expect(await count(`"Tier"`)).toBe(4);
});
