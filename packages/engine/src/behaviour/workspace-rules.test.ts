import type { Prisma } from "@retinue/db";
import { gate } from "@retinue/testing";
import { describe, expect, it } from "vitest";
import { decideApproval, reconsiderQueued } from "../index.ts";
import { after, bash, calls, echo, say, stall, turns, withClones } from "./rig/script.ts";
import { fanOut } from "./rig/shapes.ts";
import { type Team, useEngine } from "./rig/team.ts";

/** Each reply of the scripted model then costs $0.015. */
const PRICED = { models: [{ name: "priced", price: { input: 1000, output: 1000 } }] };

function set({ actor }: Team, data: Prisma.WorkspaceUncheckedUpdateInput) {
  return actor.services.db.prisma.workspace.update({ where: { id: actor.workspaceId }, data });
}

describe("what admins and the operator set", () => {
  const newTeam = useEngine();

  it("admits queued subagents when the tier changes, and names each cap and whom to ask", async () => {
    const team = await newTeam();
    await set(team, { tierId: "free" });
    const chat = await team.chat(await team.agent("Lead", withClones(fanOut(5), stall(""))));
    await chat.send("go");
    const change = async (data: Prisma.WorkspaceUncheckedUpdateInput, working: number) => {
      await set(team, data);
      await reconsiderQueued(team.actor.services, team.actor.workspaceId);
      await chat.until(() => chat.mostAtOnce() === working);
    };
    await chat.until(() => chat.mostAtOnce() === 2);
    await change({ tierId: "pro", parallelPerChat: 3 }, 3);
    await change({ parallelPerChat: 99, parallelPerWorkspace: 4 }, 4);
    await change({ parallelPerWorkspace: null }, 5);

    expect(chat.all("cap.changed").map(({ message }) => message)).toEqual([
      expect.stringMatching(/Free tier allows 2 subagents at once in a chat.*operator/),
      expect.stringMatching(/workspace allows 3 subagents at once in a chat.*admins/),
      expect.stringMatching(/workspace allows 4 subagents at once across all chats.*admins/),
      null,
    ]);
  });

  it("applies the default budget where the agent sets none", async () => {
    const team = await newTeam();
    await set(team, { defaultBudget: { tokens: 20 } });
    const script = turns(calls(bash("true")), calls(bash("true")), say("done"));
    const run = async (name: string, budget: object) =>
      (await team.chat(await team.agent(name, script, { budget }))).ask("go");
    expect(await run("Plain", {})).toMatchObject({
      reasonCode: "budget",
      reason: expect.stringMatching(/default budget.*admin/),
    });
    expect((await run("Generous", { tokens: 1000 })).status).toBe("completed");
  });

  it.each([
    ["the workspace's", { monthlyLimitUsd: 0.05 }],
    ["your", { memberMonthlyLimitUsd: 0.05 }],
  ])("warns before %s monthly limit, across chats, and then stops", async (whose, limit) => {
    const team = await newTeam(PRICED);
    await set(team, limit);
    const lead = await team.agent("Lead", withClones(fanOut(1), echo));
    const first = await team.chat(lead);
    expect((await first.ask("go")).status).toBe("completed");
    expect(first.all("limit.reached")).toMatchObject([
      { limit: "spending_warning", message: expect.stringContaining(`$0.045 of ${whose}`) },
    ]);

    const run = await (await team.chat(lead)).ask("go");
    expect(run).toMatchObject({
      reasonCode: "spending_limit",
      reason: expect.stringContaining("admin"),
      children: [],
    });
    const { workspaceId, services } = team.actor;
    const ledger = await services.db.prisma.attempt.aggregate({
      where: { workspaceId },
      _sum: { costUsd: true },
    });
    const spending = await services.db.prisma.spending.aggregate({
      where: { workspaceId },
      _sum: { costUsd: true },
    });
    expect([ledger._sum.costUsd, spending._sum.costUsd]).toEqual([
      expect.closeTo(0.06),
      expect.closeTo(0.06),
    ]);
  });

  it("counts neither last month nor other people toward a person's limit, and prefers their own", async () => {
    const team = await newTeam(PRICED);
    const { workspaceId, userId, services } = team.actor;
    const { prisma } = services.db;
    await set(team, { memberMonthlyLimitUsd: 0 });
    await prisma.membership.updateMany({ where: { workspaceId, userId }, data: { monthlyLimitUsd: 1 } });
    const firstOfMonth = (offset: number) =>
      new Date(Date.UTC(new Date().getUTCFullYear(), new Date().getUTCMonth() + offset));
    await prisma.spending.createMany({
      data: [
        { workspaceId, userId, month: firstOfMonth(-1), costUsd: 50 },
        { workspaceId, userId: "somebody else", month: firstOfMonth(0), costUsd: 50 },
      ],
    });
    expect((await (await team.chat(await team.agent("Lead", echo))).ask("hi")).status).toBe("completed");
  });

  it("starts no further step in a suspended workspace, even if nobody stopped its runs", async () => {
    const team = await newTeam();
    const opened = gate();
    const chat = await team.chat(await team.agent("Lead", after(opened, fanOut(2))));
    const runId = await chat.send("go");
    await chat.event("attempt.started");
    await set(team, { suspendedAt: new Date() });
    opened.open();

    expect(await chat.ended(runId)).toMatchObject({
      status: "cancelled",
      reason: expect.stringContaining("suspended"),
      children: [],
    });
    await expect(chat.send("again")).rejects.toMatchObject({ code: "forbidden" });
  });

  it("records approvals and denials for admins, without what was said", async () => {
    const team = await newTeam();
    const script = turns(calls(bash("echo private"), bash("echo private")), say("ok"));
    const chat = await team.chat(await team.agent("Lead", script, { approvals: { bash: "ask" } }));
    const runId = await chat.send("go");
    await decideApproval(team.actor, (await chat.event("approval.requested")).callId, {
      decision: "approve",
    });
    await decideApproval(team.actor, (await chat.event("approval.requested", 2)).callId, {
      decision: "deny",
      reason: "private",
    });
    await chat.ended(runId);

    const { workspaceId, userId, services } = team.actor;
    const log = await services.db.prisma.auditEvent.findMany({
      where: { workspaceId, action: { startsWith: "approval." } },
      orderBy: { action: "asc" },
    });
    const entry = { actorId: userId, targetName: "bash", details: { agent: "Lead" } };
    expect(log).toMatchObject([
      { ...entry, action: "approval.approved" },
      { ...entry, action: "approval.denied" },
    ]);
    expect(JSON.stringify(log)).not.toContain("private");
  });
});
