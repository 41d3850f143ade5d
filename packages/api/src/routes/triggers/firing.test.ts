import { advanceTriggers } from "@retinue/engine";
import { startMailServer } from "@retinue/testing/mail";
import { deleteExpiredChats } from "@retinue/workspace";
import { expect, onTestFinished, test } from "vitest";
import { refused } from "../../test-team.ts";
import { colleague, LONG_AGO, passGrace, priceModels } from "../admin/rig.ts";
import { SCHEDULE, triggerTeam } from "./rig.ts";

const NO_LIMIT = { tokens: null, toolCalls: null, costUsd: null };

test("years of downtime give one firing, whose history outlasts its chat and whose files outlast their upload", async () => {
  const heard: string[] = [];
  const { api, client, prisma, where, scheduled, makeDue, reaches, history } = await triggerTeam(
    ({ system, task, toolResults }) => {
      heard.push(system, task, ...toolResults);
      return toolResults.length > 0
        ? { text: "Done" }
        : { calls: [{ name: "bash", arguments: { command: "cat a.txt" } }] };
    },
  );
  await priceModels(api);
  const file = await api.owner.upload("a.txt", "forty-two");
  const { id, schedule } = await scheduled({ fileIds: [file.id], input: { b: 1, a: 2 } });
  await makeDue(id, LONG_AGO);
  const [firing] = await reaches(id, ["completed"]);

  expect(firing).toMatchObject({
    source: "schedule",
    scheduledFor: LONG_AGO.toISOString(),
    usage: { costUsd: 0.4 },
  });
  expect(await client.triggers.get({ id })).toMatchObject({ schedule, lastFiring: firing });
  expect(heard.join()).toMatch(/Asia\/Tokyo.*\{"b":1,"a":2\}.*forty-two/s);
  const chat = await client.conversations.get({ id: firing?.conversationId ?? "" });
  expect(chat).toMatchObject({ purpose: "chat", title: "Report", trigger: { id, name: "Report" } });
  expect((await client.conversations.list({})).items).toEqual([]);
  expect((await client.conversations.list({ search: "Done" })).items).toMatchObject([{ id: chat.id }]);

  await prisma.workspace.update({ where: { id: where.workspaceId }, data: { retentionDays: 1 } });
  await prisma.conversation.updateMany({ where, data: { updatedAt: LONG_AGO } });
  await prisma.file.updateMany({ where, data: { createdAt: LONG_AGO } });
  await deleteExpiredChats(api.services);
  await passGrace(api);
  await deleteExpiredChats(api.services);
  expect(await prisma.file.count({ where })).toBe(0);
  expect(await history(id)).toEqual([{ ...firing, conversationId: null }]);

  heard.length = 0;
  await client.triggers.update({ id, name: "Renamed", fileIds: [file.id] });
  await client.triggers.run({ id });
  await reaches(id, ["completed", "completed"]);
  expect(heard.join()).toContain("forty-two");
  const { nextCursor } = await client.triggers.firings({ id, limit: 1 });
  expect(await client.triggers.firings({ id, cursor: nextCursor ?? "" })).toMatchObject({
    items: [{ id: firing?.id }],
  });
  await client.triggers.delete({ id });
  expect((await client.conversations.list({})).items).toMatchObject([{ title: "Renamed" }]);
});

test("workers that race, and lose their connection at each write in turn, fire once", async () => {
  const { api, client, prisma, where, scheduled, makeDue, history } = await triggerTeam();
  const { pool } = api.services.db;
  const race = () => Promise.all([1, 2, 3].map(() => advanceTriggers(api.services)));
  // To the database, a failed write and a killed worker are the same: the transaction is rolled back.
  await pool.query("CREATE FUNCTION die() RETURNS trigger AS 'BEGIN RAISE ''died''; END' LANGUAGE plpgsql");
  async function dyingAt(write: string, table: string) {
    await pool.query(`CREATE TRIGGER die AFTER ${write} ON "${table}" FOR EACH ROW EXECUTE FUNCTION die()`);
    await race();
    await pool.query(`DROP TRIGGER die ON "${table}"`);
    const stored = [
      prisma.firing.count({ where }),
      prisma.conversation.count({ where }),
      prisma.run.count({ where }),
    ];
    return Promise.all(stored);
  }
  const { id } = await scheduled();
  await makeDue(id);

  expect(await dyingAt("INSERT", "Firing")).toEqual([0, 0, 0]);
  expect(await dyingAt("UPDATE", "Trigger")).toEqual([0, 0, 0]);
  expect(await dyingAt("INSERT", "Conversation")).toEqual([1, 0, 0]);
  expect(await dyingAt("UPDATE", "Firing")).toEqual([1, 0, 0]);
  expect(await dyingAt("INSERT", "Run")).toEqual([1, 1, 0]);
  await race();
  const [firing] = await history(id);
  await client.conversations.cancel({ id: firing?.conversationId ?? "" });
  expect(await dyingAt("UPDATE", "Firing")).toEqual([1, 1, 1]);
  await race();
  expect(await history(id)).toMatchObject([
    { status: "stopped", reason: expect.stringContaining("Stopped by") },
  ]);
  expect(await prisma.message.count({ where })).toBe(1);

  // A fault that lasts ends the firing, so that the schedule goes on.
  await makeDue(id, LONG_AGO);
  expect(await dyingAt("INSERT", "Run")).toEqual([2, 2, 1]);
  await prisma.conversation.updateMany({ where, data: { createdAt: LONG_AGO } });
  expect(await dyingAt("INSERT", "Run")).toEqual([2, 1, 1]);
  expect((await history(id))[0]).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("could not be started"),
  });
  expect(await prisma.trigger.findFirst({ where })).toMatchObject({ failures: 1 });
});

test("a workspace with a backlog does not hold up another's trigger", async () => {
  const { api, prisma, where, scheduled, makeDue } = await triggerTeam();
  const { id } = await scheduled();
  await makeDue(id);
  const busy = await api.tenant("busy@example.com");
  const { workspaceId } = busy.actor;
  const agentId = await busy.published({ name: "Busy" });
  // With no owner, each of these takes only a pause.
  const due = { workspaceId, userId: "gone", agentId, name: "", message: "Go", files: [], budget: NO_LIMIT };
  await prisma.trigger.createMany({
    data: Array.from({ length: 100 }, (_, n) => ({
      ...due,
      id: `${n}`,
      schedule: SCHEDULE,
      nextRunAt: LONG_AGO,
    })),
  });

  await advanceTriggers(api.services);
  expect(await prisma.run.count({ where })).toBe(1);
  expect(await prisma.trigger.count({ where: { workspaceId, nextRunAt: LONG_AGO } })).toBe(51);
});

test("an approval goes to the owner's inbox, and times that come meanwhile are skipped", async () => {
  const { api, client, agentId, scheduled, makeDue, reaches, history } = await triggerTeam(
    ({ toolResults }) =>
      toolResults.length > 0 ? { text: "Done" } : { calls: [{ name: "list_files", arguments: {} }] },
  );
  await client.agents.update({ id: agentId, approvals: { list_files: "ask" } });
  await client.agents.publish({ id: agentId });
  const member = await colleague(api, "member");
  await client.sharing.update({ id: agentId, changes: [{ subjectId: member.actor.userId, role: "user" }] });
  const { id } = await scheduled({}, member.client);
  await makeDue(id, LONG_AGO);
  await reaches(id, ["waiting"]);
  await makeDue(id);
  const [skipped] = await reaches(id, ["skipped", "waiting"], member.client);
  expect(skipped?.reason).toContain("waiting for you");

  expect((await client.approvals.list({})).items).toEqual([]);
  const [approval] = (await member.client.approvals.list({})).items;
  await member.client.approvals.decide({ id: approval?.id ?? "", decision: "approve" });
  await reaches(id, ["skipped", "completed"]);
  expect((await client.triggers.list({})).items).toEqual([]);
  expect((await client.triggers.list({ scope: "workspace" })).items).toMatchObject([
    { mine: false, message: "" },
  ]);
  expect(await history(id)).toMatchObject([{ reason: null }, { conversationId: null }]);
  await expect(member.client.triggers.list({ scope: "workspace" })).rejects.toMatchObject(
    refused("forbidden"),
  );
});

test("a chain fires with its input, and its owner's spending limit ends the next firing", async () => {
  const tasks: string[] = [];
  const { api, client, prisma, where, agentId, scheduled, makeDue, reaches } = await triggerTeam(
    ({ task }) => {
      tasks.push(task);
      return { text: "Done" };
    },
  );
  await priceModels(api);
  const stages = [{ name: "Only", steps: [{ agentId, prompt: "{{message}} in {{input.month}}" }] }];
  const chainId = await api.owner.published({ name: "Line", chain: { stages } });
  const { id } = await scheduled({ agentId: chainId, input: { month: "May" } });
  await makeDue(id);
  expect(await reaches(id, ["completed"])).toMatchObject([{ usage: { costUsd: 0.2 } }]);
  expect(tasks).toEqual([expect.stringContaining("Go in May")]);

  await prisma.membership.updateMany({ where, data: { monthlyLimitUsd: 0.1 } });
  await client.triggers.run({ id });
  expect((await reaches(id, ["failed", "completed"]))[0]?.reason).toContain("limit");
});

test("a budget only tightens the agent's, and three failures in a row pause the trigger and tell its owner", async () => {
  const mail = await startMailServer();
  onTestFinished(() => mail.close());
  const { client, agentId, scheduled, reaches } = await triggerTeam(
    ({ toolResults }) =>
      toolResults.length > 0 ? { text: "Done" } : { calls: [{ name: "list_files", arguments: {} }] },
    mail.env,
  );
  await expect(scheduled({ budget: NO_LIMIT })).rejects.toMatchObject(
    refused("invalid_input", "Set a limit"),
  );
  const tight = { ...NO_LIMIT, tokens: 10 };
  const { id } = await scheduled({ budget: tight });
  const past: ("failed" | "completed")[] = [];
  async function fires(status: "failed" | "completed") {
    await client.triggers.run({ id });
    past.unshift(status);
    return (await reaches(id, past))[0]?.reason;
  }

  expect(await fires("failed")).toContain("10 tokens for the trigger “Report”");
  await client.triggers.update({ id, budget: { ...NO_LIMIT, tokens: 1000 } });
  await fires("completed");
  await client.agents.update({ id: agentId, budget: tight });
  await client.agents.publish({ id: agentId });
  expect(await fires("failed")).toContain("10 tokens for Lead is");
  await fires("failed");
  expect((await client.triggers.get({ id })).paused).toBeNull();

  await client.triggers.update({ id, input: { count: "many" } });
  const inputSchema = { type: "object", properties: { count: { type: "number" } } };
  await client.agents.update({ id: agentId, inputSchema });
  await client.agents.publish({ id: agentId });
  expect(await fires("failed")).toContain("no longer takes its input");
  expect(await client.triggers.get({ id })).toMatchObject({
    paused: { code: "failures" },
    schedule: { nextRuns: [] },
  });
  await expect
    .poll(() => mail.messages)
    .toMatchObject([{ to: "owner@example.com", text: expect.stringContaining(id) }]);

  const resumed = await client.triggers.resume({ id });
  expect(resumed.schedule?.nextRuns).toEqual((await client.triggers.preview(SCHEDULE)).nextRuns);
  await fires("failed");
  expect((await client.triggers.get({ id })).paused).toBeNull();
});

test("it pauses when its owner or its agent goes, resumes only once it can run, and rests in a suspension", async () => {
  const { api, client, prisma, where, agentId, scheduled, makeDue, reaches } = await triggerTeam(() => ({
    text: "Done",
  }));
  const member = await colleague(api, "member");
  const subjectId = member.actor.userId;
  const share = (role: "user" | null) =>
    client.sharing.update({ id: agentId, changes: [{ subjectId, role }] });
  await share("user");
  const { id } = await scheduled({}, member.client);
  const stored = async () => (await prisma.trigger.findFirstOrThrow({ where: { ...where, id } })).paused;
  const resume = () => member.client.triggers.resume({ id });

  await share(null);
  expect(await stored()).toMatchObject({ code: "no_access" });
  const listed = async (paused: boolean) => (await member.client.triggers.list({ paused })).items;
  expect([await listed(true), await listed(false)]).toMatchObject([[{ id }], []]);
  await expect(resume()).rejects.toMatchObject(refused("conflict", "may no longer use"));
  await share("user");
  await resume();
  expect([await listed(true), await listed(false)]).toMatchObject([[], [{ id }]]);

  await api.worker?.stop();
  await client.agents.unpublish({ id: agentId });
  expect(await stored()).toMatchObject({ code: "agent_unpublished" });
  await client.agents.publish({ id: agentId });
  await resume();

  // As if the process had died between the change and the pause.
  await prisma.agent.updateMany({ where, data: { liveVersion: null } });
  await makeDue(id);
  await advanceTriggers(api.services);
  expect(await stored()).toMatchObject({ code: "agent_unpublished" });
  await client.agents.publish({ id: agentId });
  await resume();

  const suspend = (suspendedAt: Date | null) =>
    prisma.workspace.update({ where: { id: where.workspaceId }, data: { suspendedAt } });
  await suspend(new Date());
  await makeDue(id);
  await advanceTriggers(api.services);
  await suspend(null);
  expect(await reaches(id, ["skipped"], member.client)).toMatchObject([
    { reason: expect.stringContaining("suspended") },
  ]);

  await client.members.remove({ id: subjectId });
  expect(await stored()).toMatchObject({ code: "owner_left" });
  const own = await scheduled();
  await client.agents.delete({ id: agentId });
  expect(await prisma.trigger.findFirst({ where: { ...where, id: own.id } })).toMatchObject({
    paused: { reason: "Its agent was deleted." },
  });
  expect(await prisma.conversation.count({ where })).toBe(0);
});
