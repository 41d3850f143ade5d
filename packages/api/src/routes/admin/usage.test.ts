import { newId } from "@retinue/infra";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { failure, testApi } from "../../test-api.ts";
import { answered, colleague, priceModels } from "./rig.ts";

const rowsOf = async (response: Response) =>
  Papa.parse<Record<string, string>>(await response.text(), { header: true, skipEmptyLines: true }).data;

test("usage counts subagents toward who chatted, keeps unknown cost apart, and outlives chats, agents and members", async () => {
  let checkerId = "";
  const api = await testApi(({ system, toolResults }) =>
    system.includes("You lead.") && toolResults.length === 0
      ? { calls: [{ name: "invoke_agent", arguments: { agent_id: checkerId, prompt: "Check" } }] }
      : { text: "Done" },
  );
  await priceModels(api);
  const { owner } = api;
  const member = await colleague(api, "member", "007");
  checkerId = await member.published({ name: "1-2", model: { providerId: "instance", name: "unpriced" } });
  const leadId = await member.published({
    name: "=Lead",
    instructions: "You lead.",
    delegation: { agents: [{ id: checkerId }] },
  });
  const chatId = await answered(member, leadId);
  await answered(owner, await owner.published({ name: "Solo" }));
  await member.client.agents.update({ id: leadId, name: "A draft's name" });

  const own = await member.client.usage.mine({});
  expect(own.total).toMatchObject({
    modelCalls: 3,
    inputTokens: 30,
    outputTokens: 15,
    costUsd: 0.4,
    unpricedTokens: 15,
  });
  expect(own.byPerson).toMatchObject([{ name: "007" }]);

  await member.client.conversations.delete({ id: chatId });
  await member.client.agents.delete({ id: checkerId });
  await owner.client.members.remove({ id: member.actor.userId });
  const report = await owner.client.admin.usage({});
  expect(report.total).toMatchObject({ modelCalls: 4, costUsd: 0.6, unpricedTokens: 15 });
  expect(report.byPerson).toMatchObject([
    { name: "007", ...own.total },
    { name: "owner", costUsd: 0.2 },
  ]);
  expect(Object.fromEntries(report.byAgent.map(({ name, costUsd }) => [name, costUsd]))).toEqual({
    "=Lead": 0.4,
    "1-2 (deleted)": null,
    Solo: 0.2,
  });
  expect(report.byModel).toMatchObject([
    { name: "scripted", costUsd: 0.6 },
    { name: "unpriced", costUsd: null },
  ]);

  const lines = await rowsOf(await owner.call("GET /admin/usage/export"));
  expect(
    lines.map((line) => [line.Person, line.Agent, line["Input tokens"], line["Cost (USD)"]]).sort(),
  ).toEqual([
    ["'007", "'=Lead", "20", "0.4"],
    ["'007", "1-2 (deleted)", "10", "cost unknown"],
    ["owner", "Solo", "10", "0.2"],
  ]);
  expect((await (await api.tenant("other@example.com")).client.admin.usage({})).total.modelCalls).toBe(0);
});

test("a range holds whole days in UTC, empty ones too, and a failed call does not make an unpriced model free", async () => {
  const { owner, services } = await testApi();
  const { workspaceId, userId } = owner.actor;
  const call = (startedAt: string, inputTokens: number, costUsd: number | null) => ({
    ...{ id: newId(), workspaceId, userId, conversationId: "c", runId: "r", agentId: "a", providerId: "p" },
    ...{ model: "m", outcome: "reply", startedAt, inputTokens, costUsd },
  });
  await services.db.prisma.attempt.createMany({
    data: [
      call("2026-02-27T23:59:59.999Z", 1, 1),
      call("2026-02-28T00:00:00.000Z", 2e9, 0.1),
      call("2026-02-28T12:00:00.000Z", 2e9, 0.2),
      call("2026-03-02T23:59:59.999Z", 7, null),
      call("2026-03-02T12:00:00.000Z", 0, 0),
      call("2026-03-03T00:00:00.000Z", 1, 1),
    ],
  });
  const { byDay } = await owner.client.admin.usage({ from: "2026-02-28", to: "2026-03-02" });
  expect(byDay.map(({ id, inputTokens, costUsd }) => [id, inputTokens, costUsd])).toEqual([
    ["2026-02-28", 4e9, 0.3],
    ["2026-03-01", 0, 0],
    ["2026-03-02", 7, null],
  ]);

  for (const path of ["/usage", "/admin/usage", "/admin/usage/export"]) {
    const refusal = (query: string) => failure(owner.call(`GET ${path}?${query}`));
    expect(await refusal("from=2026-02-30")).toMatch(/^400 .*from: Write the date as/);
    expect(await refusal("from=2026-03-02&to=2026-03-01")).toMatch(/^400 .*not after the last/);
    expect(await refusal("from=0001-01-01")).toMatch(/^400 .*at most 366 days/);
  }
});

test("a person's own limit wins over the members', and they see what is left of it", async () => {
  const api = await testApi(() => ({ text: "Done" }));
  await priceModels(api);
  const { admin } = api.owner.client;
  const member = await colleague(api, "member");
  await answered(member, await member.published({ name: "Solo" }));
  const allowance = () => member.client.usage.allowance();
  expect(await allowance()).toMatchObject({ spentUsd: 0.2, limitUsd: null, leftUsd: null });

  await admin.setLimits({ memberMonthlyLimitUsd: 1 });
  expect(await allowance()).toMatchObject({ limitUsd: 1, leftUsd: 0.8, workspaceLimitReached: false });
  await admin.setMemberLimit({ id: member.actor.userId, monthlyLimitUsd: 0.1 });
  expect(await admin.setLimits({ monthlyLimitUsd: 0.2 })).toMatchObject({
    memberMonthlyLimitUsd: 1,
    spentUsd: 0.2,
  });
  expect(await allowance()).toMatchObject({ limitUsd: 0.1, leftUsd: 0, workspaceLimitReached: true });

  const first = await admin.spending({ limit: 1 });
  const second = await admin.spending({ limit: 1, cursor: first.nextCursor ?? "" });
  expect([...first.items, ...second.items].map(({ spentUsd }) => spentUsd).sort()).toEqual([0, 0.2]);
  expect((await admin.spending({ search: "test mem" })).items).toMatchObject([{ monthlyLimitUsd: 0.1 }]);
});

test("caps can only be lowered, bad limits change nothing, and only what changed is audited", async () => {
  const { owner } = await testApi();
  const { admin, audit } = owner.client;
  const refusal = (json: object) => failure(owner.call("PATCH /admin/limits", { json }));
  expect(await refusal({ parallelPerChat: 16, retentionDays: 1 })).toMatch(/^400 .*Pro tier allows 15/);
  expect(await refusal({ retentionDays: 0 })).toMatch(/^400 .*retentionDays/);
  expect(await refusal({ monthlyLimit: 5 })).toMatch(/^400 .*monthlyLimit/);

  await admin.setLimits({ defaultBudget: { tokens: 1000 } });
  await admin.setLimits({ parallelPerChat: 3, monthlyLimitUsd: null });
  expect(await admin.limits()).toMatchObject({
    defaultBudget: { tokens: 1000 },
    parallelPerChat: 3,
    retentionDays: null,
  });
  const { items } = await audit.list({ action: "workspace.changed" });
  expect(items.map(({ details }) => details)).toEqual([{ parallelPerChat: 3 }, { budgetTokens: 1000 }]);
});

test("the audit log filters, pages through entries of the same moment, and exports all that match", async () => {
  const { owner, services } = await testApi();
  const entry = (actorId: string, action: string, createdAt: string, targetName = "Lead") => ({
    ...{ id: newId(), workspaceId: owner.actor.workspaceId, actorId, actorName: `Test ${actorId}` },
    ...{ action, createdAt, targetName, details: { version: 2 } },
  });
  await services.db.prisma.auditEvent.createMany({
    data: [
      ...Array.from({ length: 1001 }, (_, n) =>
        entry("Editor", "agent.published", "2020-01-01T10:00:00Z", `Agent ${n}`),
      ),
      entry("Leaver", "agent.deleted", "2020-01-02T00:00:00Z", "=100%"),
    ],
  });
  const { audit } = owner.client;
  for (const filter of [
    { action: "agent.deleted" as const },
    { actorId: "Leaver" },
    { search: "%" },
    { since: "2020-01-02", before: "2020-01-03" },
  ]) {
    expect((await audit.list(filter)).items).toMatchObject([{ actorName: "Test Leaver" }]);
  }
  expect(await failure(owner.call("GET /admin/audit/export?before=0000-01-01"))).toMatch(
    /^400 .*before: Choose a year/,
  );
  expect((await audit.people()).items).toContainEqual({ id: "Leaver", name: "Test Leaver" });

  const published = await rowsOf(await owner.call("GET /admin/audit/export?before=2020-01-02"));
  expect([published.length, new Set(published.map((row) => row.Target)).size]).toEqual([1001, 1001]);
  expect(await rowsOf(await owner.call("GET /admin/audit/export?actorId=Leaver"))).toMatchObject([
    {
      "Time (UTC)": "2020-01-02 00:00:00",
      What: "Deleted an agent",
      Target: "'=100%",
      Details: "Version: 2",
    },
  ]);
});
