import { type AgentPatch, EVERYONE, mentionText } from "@retinue/contracts";
import { gate } from "@retinue/testing";
import { createSkill, publishAgent, rollBackAgent, updateAgent, updateSkill } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { describe, expect, it } from "vitest";
import { decideApproval, getRun, retryCall } from "../index.ts";
import { call, calls, delegate, say, stall, turns } from "./rig/script.ts";
import { type Team, useEngine } from "./rig/team.ts";

async function publish({ actor }: Team, { id }: { id: string }, patch: AgentPatch): Promise<void> {
  await updateAgent(actor, id, patch);
  await publishAgent(actor, id);
}

const editionsOf = (team: Team, name: string) =>
  team.requestsOf(name).map(({ system }) => /Edition (\d)/.exec(system)?.[1]);

describe("versions", () => {
  const newTeam = useEngine();

  it("keeps a run on its version across a publish, a rollback and a change of worker", async () => {
    const team = await newTeam({ worker: null });
    const first = await team.startWorker();
    const stalled = gate();
    const step = calls(call("list_files"));
    const lead = await team.agent("Lead", () => say("unused"), { instructions: "Edition 1" });
    await publish(team, lead, { instructions: "Edition 2" });
    team.scripts.set("Lead", async (request) => {
      switch (team.requestsOf("Lead").length) {
        case 1:
          await publish(team, lead, { instructions: "Edition 3" });
          return step;
        case 2:
          await rollBackAgent(team.actor, lead.id, 1);
          return step;
        case 3:
          stalled.open();
          return stall("So far")(request);
        default:
          return say("done");
      }
    });
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    await stalled;
    await first.stop();
    await team.startWorker();

    expect(await chat.ended(runId)).toMatchObject({ status: "completed", agentVersion: 2 });
    expect((await chat.ask("again")).agentVersion).toBe(1);
    expect(editionsOf(team, "Lead")).toEqual(["2", "2", "2", "2", "1"]);
  });

  it("words a mentioned skill as the run has it, though it is renamed while the run waits", async () => {
    const team = await newTeam();
    const named = (name: string) => [
      { path: "SKILL.md", text: `---\nname: ${name}\ndescription: Adds up.\n---\nAdd.` },
    ];
    const { id } = await createSkill(team.actor, { files: named("first"), audience: EVERYONE });
    const lead = await team.agent("Lead", turns(calls(call("list_files")), say("done")), {
      instructions: mentionText("skill", id, "Old"),
      skills: [{ id }],
      approvals: { list_files: "ask" },
    });
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    const { callId } = await chat.event("approval.requested");
    await updateSkill(team.actor, id, { write: named("second"), remove: [] });
    await decideApproval(team.actor, callId, { decision: "approve" });
    await chat.ended(runId);
    await chat.ask("again");

    const names = team.requestsOf("Lead").map(({ system }) => /(\w+) \(skill\)/.exec(system)?.[1]);
    expect(names).toEqual(["first", "first", "second"]);
  });

  async function pinnedTeam() {
    const team = await newTeam();
    const child = await team.agent("Child", () => say("done"), {
      instructions: "Edition 1",
      description: "The old way.",
    });
    const followUp = turns(
      calls(delegate(child, "go")),
      say("first"),
      ({ lastUser }) =>
        /^\w+$/.test(lastUser) ? calls(delegate(null, "again", { run_id: lastUser })) : say("noted"),
      say("second"),
    );
    const lead = await team.agent("Lead", followUp, { delegation: { agents: [{ ...child, version: 1 }] } });
    await publish(team, child, { instructions: "Edition 2", description: "The new way." });
    return { team, child, lead };
  }

  it("shows, calls and follows up with the pinned version, while an unpinned caller gets the live one", async () => {
    const { team, child, lead } = await pinnedTeam();
    const chat = await team.chat(lead);
    const run = await chat.ask("go");
    await chat.ask(run.children[0]?.id ?? "");
    await publish(team, lead, { delegation: { agents: [child] } });
    await (await team.chat(lead)).ask("go");

    expect(editionsOf(team, "Child")).toEqual(["1", "1", "2"]);
    const rosters = team.requestsOf("Lead").map(({ system }) => /The (\w+) way/.exec(system)?.[1]);
    expect(rosters).toEqual(["old", "old", "old", "old", "new", "new"]);
  });

  it("retries a denied call on the version that its caller pinned at the time", async () => {
    const { team, child, lead } = await pinnedTeam();
    const { services, workspaceId } = team.actor;
    const { actor } = await createTestMember(services, workspaceId, { role: "member" });
    const grant = ({ id }: { id: string }) =>
      services.db.prisma.grant.create({
        data: { workspaceId, agentId: id, subjectId: actor.userId, userId: actor.userId, role: "user" },
      });
    await grant(lead);
    const chat = await team.chat(lead, actor);
    await chat.ask("go");
    await publish(team, lead, { delegation: { agents: [child] } });
    await grant(child);

    const { runId } = await retryCall(actor, chat.id, (await chat.event("access.denied")).callId);
    await chat.idle();
    expect(await getRun(actor, runId)).toMatchObject({ status: "completed", agentVersion: 1 });
    expect(editionsOf(team, "Child")).toEqual(["1"]);
  });
});
