import type { Actor } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { describe, expect, it } from "vitest";
import { answerQuestion, approveAll, decideApproval, getRun, retryCall, stopConversation } from "../index.ts";
import { bash, call, calls, delegate, echo, resultIn, say, turns, write } from "./rig/script.ts";
import { lists, type Team, useEngine } from "./rig/team.ts";

async function grant({ services, workspaceId, userId }: Actor, ...agents: { id: string }[]): Promise<void> {
  const data = agents.map(({ id }) => ({
    workspaceId,
    agentId: id,
    subjectId: userId,
    userId,
    role: "user" as const,
  }));
  await services.db.prisma.grant.createMany({ data });
}

async function newMember({ actor }: Team): Promise<Actor> {
  return (await createTestMember(actor.services, actor.workspaceId, { role: "member" })).actor;
}

describe("the access of the person who chats", () => {
  const newTeam = useEngine();

  it("denies a nested call to an agent that they lack, and retries only that call once they have it", async () => {
    const team = await newTeam();
    const closed = await team.agent("Closed", turns(calls(bash("cp in.txt out.txt")), say("copied")));
    const open = await team.agent("Open", () => say("fine"));
    const batch = calls(delegate(closed, "copy it", { artifacts: ["in.txt"] }), delegate(open, "go"));
    const middle = await team.agent("Middle", turns(calls(write("in.txt", "data")), batch, say("partly")), {
      delegation: lists(closed, open),
    });
    const lead = await team.agent("Lead", turns(calls(delegate(middle, "go")), say("partly"), echo), {
      delegation: lists(middle),
    });
    const member = await newMember(team);
    await grant(member, lead, middle, open);
    const chat = await team.chat(lead, member);
    const run = await chat.ask("go");

    expect(team.requestsOf("Middle")[0]?.system).toContain(closed.id);
    expect(JSON.parse(team.requestsOf("Middle")[2]?.toolResults[0] ?? "")).toMatchObject({
      status: "access_denied",
    });
    const denied = await chat.event("access.denied");
    expect(denied).toMatchObject({ agentId: closed.id, path: ["Lead", "Middle"] });
    const retry = (actor = member) => retryCall(actor, chat.id, denied.callId);
    await expect(retry()).rejects.toMatchObject({ code: "forbidden" });
    await expect(retry(team.actor)).rejects.toMatchObject({ code: "not_found" });

    await grant(member, closed);
    const [first, second] = await Promise.all([retry(), retry()]);
    await chat.idle();
    expect([second, await retry()]).toEqual([first, first]);
    const answer = chat.all("run.status").at(-1);
    expect(resultIn(answer?.text)).toMatchObject({ status: "completed", text: "copied" });
    expect(answer?.files).toMatchObject([{ name: "out.txt", size: 4 }]);
    expect(team.requestsOf("Open")).toHaveLength(1);
    expect((await getRun(member, run.id)).children[0]?.children.map(({ name }) => name)).toEqual([
      "Open",
      "Closed",
    ]);
  });

  it.each([
    ["when the parent hides them", { onNoAccess: "hide" }],
    ["in any mode", { mode: "any" }],
  ] as const)("leaves agents that they lack off the roster %s", async (_, settings) => {
    const team = await newTeam();
    const closed = await team.agent("Closed", echo);
    const lead = await team.agent("Lead", turns(calls(delegate(closed, "go")), echo), {
      delegation: { ...lists(closed), ...settings },
    });
    const member = await newMember(team);
    await grant(member, lead);
    const chat = await team.chat(lead, member);

    expect((await chat.ask("go")).children).toEqual([]);
    expect(team.requestsOf("Lead")[0]?.system).not.toContain("Closed");
    expect(chat.all("access.denied")).toEqual([]);
  });

  it("checks again at the call, so access that was taken away meanwhile counts", async () => {
    const team = await newTeam();
    const member = await newMember(team);
    const child = await team.agent("Child", echo);
    const { workspaceId, userId, services } = member;
    const revokeAndCall = async () => {
      await services.db.prisma.grant.deleteMany({ where: { workspaceId, userId, agentId: child.id } });
      return calls(delegate(child, "go"));
    };
    const lead = await team.agent("Lead", turns(revokeAndCall, echo), { delegation: lists(child) });
    await grant(member, lead, child);
    const run = await (await team.chat(lead, member)).ask("go");
    expect(run).toMatchObject({ children: [], text: expect.stringContaining("access_denied") });
  });

  it("lets them deny and stop, and nothing else, once the chat's own agent is no longer theirs to use", async () => {
    const team = await newTeam();
    const member = await newMember(team);
    const closed = await team.agent("Closed", echo);
    const batch = calls(delegate(closed, "go"), bash("true"), call("ask_user", { question: "Go on?" }));
    const lead = await team.agent("Lead", turns(batch), {
      approvals: { bash: "ask" },
      delegation: lists(closed),
    });
    await grant(member, lead);
    const chat = await team.chat(lead, member);
    await chat.send("go");
    await chat.reaches("Lead", "waiting");
    const { workspaceId, userId, services } = member;
    await services.db.prisma.grant.deleteMany({ where: { workspaceId, userId } });
    await grant(member, closed);

    const approvalId = (await chat.event("approval.requested")).callId;
    const [question, denied] = [await chat.event("question.asked"), await chat.event("access.denied")];
    const attempts = await Promise.allSettled([
      decideApproval(member, approvalId, { decision: "approve" }),
      approveAll(member, chat.id),
      answerQuestion(member, question.callId, "yes"),
      retryCall(member, chat.id, denied.callId),
    ]);
    expect(attempts).toMatchObject(Array(4).fill({ reason: { code: "forbidden" } }));
    await decideApproval(member, approvalId, { decision: "deny" });
    await stopConversation(member, chat.id);
    expect(team.model.requests).toHaveLength(1);
  });
});
