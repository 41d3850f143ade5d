import { isDatabaseDown } from "@retinue/db";
import { startOwnServers } from "@retinue/testing";
import { createWorkspace, openServices } from "@retinue/workspace";
import { expect, onTestFinished, test } from "vitest";
import { createApi } from "../index.ts";

test("while Postgres is away a caller is told to try again, and a faulty query is no outage", async () => {
  const servers = await startOwnServers("postgres");
  const services = await openServices({ ...servers.config, logLevel: "silent" }, "test");
  onTestFinished(async () => {
    await services.close();
    await servers.dispose();
  });
  const { pool, prisma } = services.db;
  const { apiKey } = await createWorkspace(services, {
    name: "Test",
    ownerEmail: "owner@example.com",
    tierId: "pro",
  });
  const handle = createApi(services, {
    readSession: async () => null,
    stopping: new AbortController().signal,
  });
  const headers = { authorization: `Bearer ${apiKey}` };
  const listAgents = () => handle(new Request("http://retinue.test/api/v1/agents", { headers }));

  expect(await pool.query("SELECT 1 / 0").catch(isDatabaseDown)).toBe(false);
  expect(await prisma.$queryRaw`SELECT 1 / 0`.catch(isDatabaseDown)).toBe(false);

  const cutOff = [pool.query("SELECT pg_sleep(60)"), prisma.$executeRaw`SELECT pg_sleep(60)`].map((query) =>
    query.catch(isDatabaseDown),
  );
  const sleepers = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
  await expect.poll(async () => (await pool.query(sleepers)).rowCount).toBe(2);
  await servers.stop();
  expect(await Promise.all(cutOff)).toEqual([true, true]);
  const refused = await listAgents();
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
  expect(await refused.json()).toEqual({ code: "unavailable", message: expect.stringContaining("database") });

  await servers.start();
  expect((await listAgents()).status).toBe(200);
});
