import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { gate, QUEUE_BACKENDS } from "@retinue/testing";
import { describe, expect, it } from "vitest";
import {
  decideApproval,
  deleteConversation,
  getConversation,
  getRun,
  stopConversation,
  stopRun,
} from "../index.ts";
import { holdAt, storing } from "./rig/pauses.ts";
import { after, bash, calls, delegate, echo, resultIn, say, stall, turns, write } from "./rig/script.ts";
import { lists, useEngine } from "./rig/team.ts";

const isRunning = (command: string) =>
  execFileSync("ps", ["-eo", "args"], { encoding: "utf8" }).split("\n").includes(command);

describe.each(QUEUE_BACKENDS)("stopping, on the %s queue", (backend) => {
  const newTeam = useEngine(backend);

  it("ends children that stream, queue, await approval and sleep in a shell, and starts no new turn", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 2 } });
    const sleep = `sleep ${randomInt(100_000, 999_999)}`;
    const crew = [
      await team.agent("Asker", turns(calls(bash("true"))), { approvals: { bash: "ask" } }),
      await team.agent("Streamer", stall("so far")),
      await team.agent("Sleeper", turns(calls(write("part.txt", "part")), calls(bash(sleep)))),
      await team.agent("Queued", echo),
    ];
    const lead = await team.agent(
      "Lead",
      turns(calls(...crew.map((agent) => delegate(agent, "go"))), say("next")),
      {
        delegation: lists(...crew),
      },
    );
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    await chat.event("text.delta");
    await expect.poll(() => isRunning(sleep)).toBe(true);
    await stopRun(team.actor, runId);

    const run = await getRun(team.actor, runId);
    expect([run, ...run.children].map(({ status }) => status)).toEqual(Array(5).fill("cancelled"));
    expect(await team.download(run.files)).toEqual({ "part.txt": "part" });
    await expect.poll(() => team.requestsOf("Streamer")[0]?.signal.aborted).toBe(true);
    await expect.poll(() => isRunning(sleep)).toBe(false);
    const { callId } = await chat.event("approval.settled");
    await expect(decideApproval(team.actor, callId, { decision: "approve" })).rejects.toMatchObject({
      code: "conflict",
    });
    expect(await getConversation(team.actor, chat.id)).toMatchObject({ idle: true, waitingOnYou: false });
    expect([team.requestsOf("Lead").length, team.requestsOf("Queued").length]).toEqual([1, 0]);

    expect(await chat.ask("again")).toMatchObject({ status: "completed", text: "next", files: [] });
  });

  it("gives the parent of a stopped child `cancelled`, with its partial text", async () => {
    const team = await newTeam();
    const child = await team.agent("Child", stall("so far"));
    const chat = await team.chat(
      await team.agent("Lead", turns(calls(delegate(child, "go")), echo), { delegation: lists(child) }),
    );
    const runId = await chat.send("go");
    const { runId: childId } = await chat.event("text.delta");
    await team.partialIsStored(childId);
    await stopRun(team.actor, childId);
    expect(resultIn((await chat.ended(runId)).text)).toMatchObject({ status: "cancelled", text: "so far" });
  });

  it("stops the children of a parent that fails", async () => {
    const team = await newTeam();
    const child = await team.agent("Child", stall("busy"));
    const lead = await team.agent(
      "Lead",
      turns(calls(delegate(child, "go", { background: true })), { status: 401 }),
      {
        delegation: lists(child),
      },
    );
    const chat = await team.chat(lead);
    expect(await chat.ask("go")).toMatchObject({
      status: "error",
      children: [{ status: "cancelled", reason: "Stopped because Lead failed." }],
    });
    await chat.idle();
    expect(chat.all("run.created")).toHaveLength(2);
  });

  it("reaches earlier background work, unread reports and queued messages with the chat's Stop", async () => {
    const team = await newTeam();
    const opened = gate();
    const [slow, reporter] = [
      await team.agent("Slow", stall("")),
      await team.agent("Reporter", after(opened, say("report"))),
    ];
    const start = calls(...[slow, reporter].map((agent) => delegate(agent, "go", { background: true })));
    const lead = await team.agent(
      "Lead",
      (request) =>
        request.lastUser === "last" ? say("fresh") : turns(start, say("started"), stall("writing"))(request),
      {
        delegation: lists(slow, reporter),
      },
    );
    const chat = await team.chat(lead);
    await chat.ask("first");
    const writingId = await chat.send("second");
    await chat.until(() => chat.liveText(writingId));
    opened.open();
    await chat.reaches("Reporter", "completed");
    const queuedId = await chat.send("third");
    await stopConversation(team.actor, chat.id);
    await chat.idle();

    expect(
      [writingId, queuedId, await chat.reaches("Slow", "cancelled")].map((id) => chat.statusOf(id)),
    ).toEqual(Array(3).fill("cancelled"));
    expect(team.requestsOf("Lead")).toHaveLength(3);
    expect(await chat.ask("last")).toMatchObject({ text: "fresh" });
    expect(team.requestsOf("Lead")).toHaveLength(4);
  });

  it("starts no child when the stop comes between the call and its record", async () => {
    const held = holdAt(storing("Lead", "intent"));
    const team = await newTeam({ worker: held });
    const chat = await team.chat(await team.agent("Lead", turns(calls(delegate(null, "go")), say("next"))));
    const runId = await chat.send("go");
    await held.reached;
    await stopRun(team.actor, runId);
    held.resume();

    expect((await chat.ask("again")).text).toBe("next");
    expect(await getRun(team.actor, runId)).toMatchObject({ status: "cancelled", children: [] });
  });

  it("stops and deletes a chat with no worker alive, and keeps its usage", async () => {
    const team = await newTeam({ worker: null });
    const held = holdAt(({ point }) => point === "before-checkpoint");
    await team.startWorker(held);
    const chat = await team.chat(await team.agent("Lead", stall("so far")));
    const runId = await chat.send("go");
    await team.partialIsStored(runId);
    await stopRun(team.actor, runId);
    expect(await getRun(team.actor, runId)).toMatchObject({ status: "cancelled", text: "so far" });
    held.resume();

    await chat.send("again");
    await deleteConversation(team.actor, chat.id);
    await expect(getRun(team.actor, runId)).rejects.toMatchObject({ code: "not_found" });
    const { workspaceId, services } = team.actor;
    expect(await services.db.prisma.attempt.count({ where: { workspaceId, runId } })).toBe(1);
  });
});
