import { readFile } from "node:fs/promises";
import type { ActivityFilter } from "@retinue/contracts";
import { foldTallies, runAccess } from "@retinue/workspace";
import { expect, test } from "vitest";
import { failure, testApi } from "../test-api.ts";
import { answered, colleague, LONG_AGO, priceModels } from "./admin/rig.ts";

const BACKFILL = new URL(
  "../../../../prisma/migrations/0017_count_stored_runs/migration.sql",
  import.meta.url,
);

/** Lead lists Checker, Free and Idle. It calls the first two, and Checker fails on the task "Break". */
async function team() {
  const ids = { checker: "", free: "" };
  const api = await testApi(({ system, task, toolResults }) => {
    if (task === "Ask") return { calls: [{ name: "ask_user", arguments: { question: "Which?" } }] };
    if (!system.includes("You lead."))
      return task === "Break" && system.includes("You check.")
        ? { status: 400, body: { error: { message: "Refused" } } }
        : { text: `Checked ${task}` };
    if (toolResults.length > 0) return { text: `Led ${task}` };
    const calls = Object.values(ids).map((agent_id) => ({
      name: "invoke_agent",
      arguments: { agent_id, prompt: task },
    }));
    return { calls };
  });
  await priceModels(api);
  const { owner } = api;
  const member = await colleague(api, "member");
  ids.checker = await owner.published({ name: "Checker", instructions: "You check." });
  ids.free = await owner.published({ name: "Free", model: { providerId: "instance", name: "unpriced" } });
  const listed = [ids.checker, ids.free, await owner.published({ name: "Idle" })];
  const id = await owner.published({
    name: "Lead",
    instructions: "You lead.",
    delegation: { agents: listed.map((one) => ({ id: one })) },
  });
  const changes = [{ subjectId: member.actor.userId, role: "user" as const }];
  for (const one of [id, ...listed]) await owner.client.sharing.update({ id: one, changes });
  return {
    ...{ api, owner, member, id, ...ids },
    report: (filter: Partial<ActivityFilter> = {}, of = id) =>
      owner.client.activity.report({ id: of, ...filter }),
    calls: async (filter: Partial<ActivityFilter> = {}, of = id) =>
      (await owner.client.activity.calls({ id: of, ...filter })).items,
  };
}

test("figures equal the ledger's, whether folded, counted by the migration, or of a deleted chat", async () => {
  const { api, owner, id, checker, report, calls } = await team();
  const { pool } = api.services.db;
  const first = await answered(owner, id, "One");
  await foldTallies(api.services);
  await answered(owner, id, "Two");
  await owner.client.agents.update({ id, description: "Leads better." });
  await owner.client.agents.publish({ id });
  await answered(owner, id, "Break");
  const trial = await owner.client.conversations.create({ agentId: id, draft: true });
  await owner.client.conversations.send({ id: trial.id, text: "Try" });
  await owner.idle(trial.id);

  const received = await report();
  expect(received.total).toMatchObject({ calls: 3, failures: 0, costUsd: 1.2 });
  expect(received.byDay).toHaveLength(30);
  expect(received.byVersion).toMatchObject([
    { name: "Version 2", calls: 1 },
    { name: "Version 1", calls: 2 },
  ]);
  expect(received.notChosen).toMatchObject([{ name: "Idle", lastChosenOn: null }]);
  expect((await report({ tests: "only" })).byVersion).toMatchObject([{ name: "Draft", calls: 1 }]);
  expect((await report({ direction: "made" })).byCounterpart).toMatchObject([
    { name: "Checker", calls: 3, failures: 1, costUsd: 0.4 },
    { name: "Free", calls: 3, failures: 0, costUsd: 0, unpricedTokens: 45 },
  ]);
  expect(await calls({ direction: "made", version: 2, status: "error" })).toMatchObject([
    {
      counterpart: { name: "Checker" },
      content: { task: "Break", reason: expect.stringContaining("Refused") },
    },
  ]);
  expect(await calls({ caller: id }, checker)).toHaveLength(3);
  expect(await calls({ caller: "person" }, checker)).toEqual([]);
  for (const agent of (await owner.client.admin.usage({})).byAgent) {
    const { total } = await report({ tests: "with" }, agent.id);
    expect(total).toMatchObject({ costUsd: agent.costUsd ?? 0, unpricedTokens: agent.unpricedTokens });
  }

  const figures = () => Promise.all([report({ tests: "with" }), report({ direction: "made" })]);
  const counted = await figures();
  await Promise.all([foldTallies(api.services), foldTallies(api.services)]);
  expect((await pool.query(`SELECT FROM "CallTally" WHERE part > 0`)).rowCount).toBe(0);
  expect(await figures()).toEqual(counted);

  const live = await owner.client.conversations.create({ agentId: checker });
  await owner.client.conversations.send({ id: live.id, text: "Ask" });
  const asking = { status: "waiting", durationMs: null, costUsd: 0.2 };
  await expect.poll(() => calls({ status: "live" }, checker)).toMatchObject([asking]);
  await pool.query(`DELETE FROM "Call"; DELETE FROM "CallTally"; UPDATE "Run" SET state = state - 'spent'`);
  await pool.query(await readFile(BACKFILL, "utf8"));
  expect(await figures()).toEqual(counted);
  await owner.client.conversations.cancel({ id: live.id });
  expect(await calls({ caller: "person" }, checker)).toMatchObject([{ status: "cancelled", costUsd: 0.2 }]);

  await owner.client.conversations.delete({ id: first });
  expect(await figures()).toEqual(counted);
  expect((await calls()).map(({ withheld }) => withheld)).toEqual([null, null, "deleted"]);

  // 600 calls over 10 days, in pairs that share a time, which took from 1 to 600 seconds.
  await pool.query(`DELETE FROM "Call"; DELETE FROM "CallTally";
    INSERT INTO "Run" SELECT (jsonb_populate_record(NULL::"Run", to_jsonb(r) || jsonb_build_object('id', 'r' || lpad(n::text, 3, '0'),
      'status', CASE WHEN n % 7 = 0 THEN 'error' ELSE 'completed' END, 'agentVersion', n % 3 + 1,
      'createdAt', at, 'endedAt', at + (n + 1) * interval '1 second'))).*
    FROM (SELECT * FROM "Run" WHERE "agentId" = '${id}' ORDER BY "createdAt" LIMIT 1) r, generate_series(0, 599) n,
      LATERAL (SELECT timestamptz '2024-03-01 00:00:00.007Z' + n / 2 * interval '48 minutes' AS at) times;
    ${await readFile(BACKFILL, "utf8")}`);
  const march = { from: "2024-03-01", to: "2024-03-10" };
  const { total, byDay } = await report(march);
  expect(byDay.map((day) => day.calls)).toEqual(Array(10).fill(60));
  expect(Math.abs((total.p50Ms ?? 0) / 300_000 - 1)).toBeLessThan(0.05);
  expect(Math.abs((total.p95Ms ?? 0) / 570_000 - 1)).toBeLessThan(0.05);

  const paged = async (
    filter: Partial<ActivityFilter>,
    limit: number,
    cursor?: string,
  ): Promise<number[]> => {
    const { items, nextCursor } = await owner.client.activity.calls({ id, ...filter, limit, cursor });
    const rest = nextCursor ? await paged(filter, limit, nextCursor) : [];
    return [...items.map(({ runId }) => Number(runId.slice(1))), ...rest];
  };
  const all = Array.from({ length: 600 }, (_, index) => 599 - index);
  expect(await paged(march, 75)).toEqual(all);
  expect(await paged({ ...march, from: "2024-03-02", status: "error", version: 1 }, 5)).toEqual(
    all.filter((n) => n >= 60 && n % 21 === 0),
  );

  for (const query of [
    "cursor=x",
    "from=2024-03-02&to=2024-03-01",
    "from=2020-01-01",
    "to=0000-01-01",
    "version=3e9",
  ])
    expect(await failure(owner.call(`GET /agents/${id}/calls?${query}`)), query).toMatch(/^400 /);
});

test("thumbs are counted for editors, who read a call only where they could open its run", async () => {
  const { api, owner, member, id, checker, report, calls } = await team();
  const { workspaceId } = owner.actor;
  const early = await answered(member, id, "Early");
  const [{ runId = "" } = {}] = await calls();
  const thumb = (value: "up" | "down" | null, comment = "") =>
    member.client.activity.setThumb({ id: runId, value, comment });

  await foldTallies(api.services);
  await Promise.all([thumb("up"), thumb("down"), thumb("up"), thumb(null)]);
  await thumb("down", "Wrong total");
  expect((await report()).byVersion).toMatchObject([{ calls: 1, thumbsUp: 0, thumbsDown: 1, costUsd: 0.4 }]);
  expect((await report({ thumb: "up" })).total).toMatchObject({ calls: 0, p50Ms: null });
  expect(await calls({ thumb: "down" })).toMatchObject([
    { thumb: "down", withheld: "private", content: null },
  ]);
  expect((await member.client.activity.thumbs({ id: early })).items).toEqual([
    { runId, value: "down", comment: "Wrong total" },
  ]);
  const up = { json: { value: "up" } };
  expect(await failure(owner.call(`PUT /runs/${runId}/thumb`, up))).toMatch(/^404 /);
  const [child] = await calls({}, checker);
  expect(await failure(member.call(`PUT /runs/${child?.runId}/thumb`, up))).toMatch(/^400 .*subagent/);

  await api.services.db.prisma.workspace.update({
    where: { id: workspaceId },
    data: { editorsSeeRunsSince: new Date() },
  });
  const late = await answered(member, id, "Late");
  const changes = [
    { subjectId: member.actor.userId, role: "owner" as const },
    { subjectId: owner.actor.userId, role: "user" as const },
  ];
  await owner.client.sharing.update({ id: checker, changes });
  const [received, made] = [await calls(), await calls({ direction: "made", subagent: checker })];
  expect(received.map(({ content }) => content?.response)).toEqual(["Led Late", undefined]);
  expect(made.map(({ content }) => content?.openRunId)).toEqual([received[0]?.runId, undefined]);
  for (const call of [...received, ...(await calls({ direction: "made" }))]) {
    const opens = await runAccess(owner.actor, call.runId).then(Boolean, () => false);
    expect(call.content?.openRunId === call.runId).toBe(opens);
  }

  await api.services.db.prisma.message.updateMany({
    where: { workspaceId, conversationId: late },
    data: { createdAt: LONG_AGO },
  });
  expect((await calls({ direction: "made" })).map(({ withheld }) => withheld)).toEqual(
    Array(4).fill("private"),
  );

  await member.client.conversations.update({ id: early, shared: true });
  expect(await calls({ thumb: "down" })).toMatchObject([
    { content: { task: "Early", comment: "Wrong total", person: "Test Member" } },
  ]);
  await thumb(null);
  expect((await report()).total).toMatchObject({ calls: 2, thumbsDown: 0 });
});
