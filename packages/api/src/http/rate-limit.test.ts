import { openServices } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, onTestFinished, test } from "vitest";
import { createApi } from "../index.ts";
import { failure, ORIGIN, testApi } from "../test-api.ts";

async function limitedTo(requestsPerMinute: number) {
  const api = await testApi();
  const { prisma } = api.services.db;
  const setLimit = (limit: number) =>
    prisma.tier.update({ where: { id: "pro" }, data: { requestsPerMinute: limit } });
  await setLimit(requestsPerMinute);
  async function statuses(count: number): Promise<number[]> {
    const seen: number[] = [];
    while (seen.length < count) seen.push((await api.owner.call("GET /status")).status);
    return seen;
  }
  return { ...api, prisma, setLimit, statuses };
}

test("a key past its limit is told the limit, when to retry and whom to ask, until the window ends", async () => {
  const { owner, prisma, statuses } = await limitedTo(2);
  expect(await statuses(2)).toEqual([200, 200]);
  const refusal = owner.call("POST /agents", { json: { name: "Refused" } });
  expect(await failure(refusal)).toMatch(/^429 rate_limited .*requests a minute \(2\).*ask the operator/);
  const retryAfter = (await refusal).headers.get("retry-after");
  expect(retryAfter).toMatch(/^[1-9]\d?$/);
  expect(Number(retryAfter)).toBeLessThanOrEqual(60);
  expect(await prisma.agent.count({ where: { workspaceId: owner.actor.workspaceId } })).toBe(0);

  await prisma.rateLimit.updateMany({ data: { expire: Date.now() } });
  expect(await statuses(3)).toEqual([200, 200, 429]);
});

test("a change of the tier applies to the next request, and refused requests do not count", async () => {
  const { setLimit, statuses } = await limitedTo(1);
  expect(await statuses(4)).toEqual([200, 429, 429, 429]);
  await setLimit(3);
  expect(await statuses(1)).toEqual([200]);
  await setLimit(2);
  expect(await statuses(1)).toEqual([429]);
});

test("each key has one count, shared by all web processes, and a browser has none", async () => {
  const { services, handle, owner, caller, statuses } = await limitedTo(10);
  const second = await openServices(services.config, "second");
  onTestFinished(() => second.close());
  const handlers = [
    handle,
    createApi(second, { readSession: async () => null, stopping: AbortSignal.abort() }),
  ];
  const { apiKey, actor } = await createTestMember(services, owner.actor.workspaceId, { role: "member" });
  const request = () =>
    new Request(`${ORIGIN}/api/v1/status`, { headers: { authorization: `Bearer ${apiKey}` } });

  const replies = await Promise.all(
    handlers.flatMap((serve) => Array.from({ length: 15 }, () => serve(request()))),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(200),
    ...Array(20).fill(429),
  ]);
  expect(await statuses(1)).toEqual([200]);
  expect((await caller({ cookie: actor.userId }).call("GET /status")).status).toBe(200);
});

test("the counters are kept out of the write-ahead log, so counting waits for no disk", async () => {
  const { rows } = await (await testApi()).services.db.pool.query(
    "SELECT relpersistence FROM pg_class WHERE relname = 'RateLimit'",
  );
  expect(rows).toEqual([{ relpersistence: "u" }]);
});
