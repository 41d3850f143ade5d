import { newId } from "@retinue/infra";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { failure, testApi } from "../test-api.ts";

const NEVER = new Promise<never>(() => {});
const LIMITS = {
  parallelPerChat: 1,
  parallelPerWorkspace: 5,
  subagentsPerMessage: 10,
  depthCeiling: null,
  requestsPerMinute: 100_000,
};

/** The operator is in no workspace. */
async function hosted(script?: Parameters<typeof testApi>[0]) {
  const api = await testApi(script);
  const { prisma } = api.services.db;
  const { id } = await prisma.user.create({
    data: { id: newId(), email: "operator@example.com", name: "Test Operator", operator: true },
  });
  const { call, client } = api.caller({ cookie: id });
  const auditOf = (workspaceId: string) =>
    prisma.auditEvent.findMany({
      where: { workspaceId, actorId: id },
      select: { action: true, targetName: true, details: true },
      orderBy: { createdAt: "asc" },
    });
  return { ...api, prisma, call, operator: client.operator, auditOf, id: api.owner.actor.workspaceId };
}

/** The root starts four clones, which never answer. */
const fanOut: Parameters<typeof testApi>[0] = async (request) => {
  if (request.task.includes("Part ")) return NEVER;
  return {
    calls: Array.from({ length: 4 }, (_, n) => ({
      name: "invoke_agent",
      arguments: { prompt: `Part ${n}` },
    })),
  };
};

test("a workspace's totals count people, this month's attempts and each blob once, and nobody else's", async () => {
  const { services, prisma, owner, operator, tenant, id } = await hosted();
  const other = await tenant("other@example.com");
  await createTestMember(services, id, { role: "member" });
  await prisma.user.create({
    data: {
      id: newId(),
      name: "Robot",
      service: true,
      memberships: { create: { workspaceId: id, role: "member" } },
    },
  });
  await owner.upload("a.txt", "12345");
  await owner.upload("copy.txt", "12345");
  // As a sandbox stores a file.
  await services.blobs.put(id, Buffer.from("123"));
  await other.upload("a.txt", "12345");
  const now = new Date();
  const monthStart = Date.UTC(now.getUTCFullYear(), now.getUTCMonth());
  const attempt = (startedAt: number, costUsd: number | null) => ({
    ...{
      id: newId(),
      workspaceId: id,
      userId: "",
      conversationId: "",
      runId: "",
      agentId: "",
      providerId: "",
    },
    ...{ model: "m", outcome: "reply", inputTokens: 1_000_000_000, cachedInputTokens: 7, outputTokens: 1 },
    ...{ costUsd, startedAt: new Date(startedAt) },
  });
  await prisma.attempt.createMany({
    data: [
      attempt(monthStart - 1, 100),
      attempt(monthStart, 0.5),
      attempt(monthStart, 0.25),
      attempt(monthStart, null),
    ],
  });

  expect((await operator.workspaces({ search: id })).items).toEqual([
    {
      id,
      name: "Test",
      tierId: "pro",
      suspended: false,
      ownerEmails: ["owner@example.com"],
      memberCount: 2,
      usage: { tokens: 3_000_000_003, unpricedTokens: 1_000_000_001, costUsd: 0.75 },
      storageBytes: 8,
    },
  ]);
  expect((await operator.workspaces({ search: "OTHER@" })).items).toMatchObject([
    { memberCount: 1, usage: { tokens: 0, costUsd: 0 }, storageBytes: 5 },
  ]);
});

test("workspaces page by name in any case, and a search's wildcards are text", async () => {
  const { operator } = await hosted();
  for (const name of ["beta", "Alpha", "beta", "Gamma 100%"])
    await operator.createWorkspace({ name, ownerEmail: "many@example.com" });
  const names: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await operator.workspaces({ limit: 2, cursor });
    names.push(...page.items.map(({ name }) => name));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  expect(names).toEqual(["Alpha", "beta", "beta", "Gamma 100%", "Test"]);
  expect((await operator.workspaces({ search: "%" })).items).toMatchObject([{ name: "Gamma 100%" }]);
});

test("a new workspace starts on the default tier, with a link for a new owner and no key", async () => {
  const { operator, prisma, call, anonymous } = await hosted();
  expect(await operator.settings()).toEqual({ openSignUp: false, defaultTierId: "free" });
  await operator.updateSettings({ defaultTierId: "starter" });
  expect(await operator.updateSettings({ openSignUp: true })).toEqual({
    openSignUp: true,
    defaultTierId: "starter",
  });
  expect(await failure(call("PATCH /operator/settings", { json: { defaultTierId: "gold" } }))).toMatch(
    /^400 .*no tier "gold". Choose free, starter, pro, enterprise/,
  );

  const { workspace, setPasswordUrl } = await operator.createWorkspace({
    name: "New",
    ownerEmail: " New@Example.com ",
  });
  expect(workspace).toMatchObject({ tierId: "starter", ownerEmails: ["new@example.com"] });
  expect(await prisma.apiKey.count({ where: { workspaceId: workspace.id } })).toBe(0);
  const json = {
    token: new URL(setPasswordUrl ?? "").searchParams.get("token"),
    password: "a long password",
  };
  expect((await anonymous("POST /set-password", { json })).status).toBe(200);
  expect(
    await operator.createWorkspace({ name: "Second", ownerEmail: "new@example.com", tierId: "pro" }),
  ).toMatchObject({
    workspace: { tierId: "pro" },
    setPasswordUrl: null,
  });
});

test("a tier's name is its own, its limits are checked, and only an unused one can be deleted", async () => {
  const { operator, call } = await hosted();
  const post = (json: object) =>
    failure(call("POST /operator/tiers", { json: { name: "New", ...LIMITS, ...json } }));
  expect(await operator.createTier({ name: "Team Plus", ...LIMITS })).toEqual({
    id: "team-plus",
    name: "Team Plus",
    ...LIMITS,
  });
  expect(await post({ name: " team plus" })).toMatch(/^409 .*Choose another name/);
  expect(await failure(call("PATCH /operator/tiers/free", { json: { name: "PRO" } }))).toMatch(/^409/);
  for (const parallelPerChat of [0, 1.5, 2 ** 31])
    expect(await post({ parallelPerChat })).toMatch(/^400 invalid_input parallelPerChat: .*whole number/);
  await operator.updateTier({ id: "team-plus", name: "Renamed" });
  expect((await operator.createTier({ name: "Team Plus", ...LIMITS })).id).not.toBe("team-plus");

  expect(await failure(call("DELETE /operator/tiers/pro"))).toMatch(/^409 .*Move its workspaces/);
  expect(await failure(call("DELETE /operator/tiers/free"))).toMatch(/^409 .*another default tier/);
  await operator.deleteTier({ id: "team-plus" });
  expect(await failure(call("DELETE /operator/tiers/team-plus"))).toMatch(/^404/);
  expect(
    (await operator.tiers()).items.map(({ name, workspaceCount }) => `${name} ${workspaceCount}`),
  ).toEqual(["Team Plus 0", "Free 0", "Starter 0", "Pro 1", "Enterprise 0"]);
});

test("moving to a higher tier, or raising the tier, starts queued subagents and is audited where it applies", async () => {
  const { operator, owner, tenant, auditOf, id } = await hosted(fanOut);
  const other = await tenant("other@example.com");
  await operator.createTier({ name: "Tiny", ...LIMITS });
  await operator.setTier({ id, tierId: "tiny" });
  await owner.client.conversations.send({ id: await owner.chat(), text: "Fan out" });
  const expectLoad = (running: number, capped: number) =>
    expect
      .poll(() => operator.queue())
      .toMatchObject({
        workers: 1,
        running,
        waitingForWorker: { runs: 0, oldestWaitMs: null },
        waitingUnderCap: { runs: capped },
      });
  await expectLoad(1, 3);
  await operator.setTier({ id, tierId: "free" });
  await operator.setTier({ id, tierId: "free" });
  await expectLoad(2, 2);
  await operator.updateTier({ id: "free", name: "Free", parallelPerChat: 4, depthCeiling: null });
  await expectLoad(4, 0);

  expect(await auditOf(id)).toEqual([
    { action: "tier.changed", targetName: "Tiny", details: { from: "Pro", to: "Tiny" } },
    { action: "tier.changed", targetName: "Free", details: { from: "Tiny", to: "Free" } },
    {
      action: "tier.changed",
      targetName: "Free",
      details: { parallelPerChat: "2 → 4", depthCeiling: "3 → none" },
    },
  ]);
  expect(await auditOf(other.actor.workspaceId)).toEqual([]);
});

test("the wait for a worker counts from a run's admission, not from its creation", async () => {
  const { operator, owner, worker, prisma, id } = await hosted(fanOut);
  await operator.setTier({ id, tierId: "free" });
  await owner.client.conversations.send({ id: await owner.chat(), text: "Fan out" });
  await expect.poll(() => operator.queue()).toMatchObject({ running: 2, waitingUnderCap: { runs: 2 } });
  const HOUR_MS = 3_600_000;
  const anHourAgo = new Date(Date.now() - HOUR_MS);
  await prisma.run.updateMany({
    where: { workspaceId: id },
    data: { createdAt: anHourAgo, queuedAt: anHourAgo },
  });
  expect((await operator.queue()).waitingUnderCap.oldestWaitMs).toBeGreaterThanOrEqual(HOUR_MS);

  await worker?.stop();
  await operator.setTier({ id, tierId: "pro" });
  const { waitingForWorker, ...rest } = await operator.queue();
  expect(rest).toEqual({
    workers: 0,
    sandbox: null,
    running: 0,
    waitingUnderCap: { runs: 0, oldestWaitMs: null },
  });
  expect(waitingForWorker.runs).toBe(4);
  expect(waitingForWorker.oldestWaitMs).toBeLessThan(HOUR_MS);
});

test("suspending stops a workspace's runs and streams, spares others, and resuming gives it all back", async () => {
  const { operator, owner, tenant, auditOf, call, id } = await hosted(() => NEVER);
  const other = await tenant("other@example.com");
  const chatId = await owner.chat();
  const { runId } = await owner.client.conversations.send({ id: chatId, text: "Go" });
  await other.client.conversations.send({ id: await other.chat(), text: "Go" });
  await expect.poll(async () => (await operator.queue()).running).toBe(2);
  const streamEnded = (await owner.call(`GET /conversations/${chatId}/events`)).text();

  expect(await operator.suspend({ id })).toMatchObject({ suspended: true });
  await operator.suspend({ id });
  await streamEnded;
  expect((await operator.queue()).running).toBe(1);
  expect(await failure(owner.call("GET /me"))).toMatch(/^403 .*suspended.*operator/);

  expect(await operator.resume({ id })).toMatchObject({ suspended: false });
  expect(await owner.client.runs.get({ id: runId })).toMatchObject({
    status: "cancelled",
    reason: expect.stringContaining("suspended"),
  });
  expect((await auditOf(id)).map(({ action }) => action)).toEqual([
    "workspace.suspended",
    "workspace.resumed",
  ]);
  expect(await failure(call("POST /operator/workspaces/none/suspend"))).toMatch(/^404/);
});
