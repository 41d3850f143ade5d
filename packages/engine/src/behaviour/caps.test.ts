import { gate, QUEUE_BACKENDS, type Script } from "@retinue/testing";
import { describe, expect, it } from "vitest";
import { getRun } from "../index.ts";
import { after, bash, calls, delegate, echo, say, turns, withClones } from "./rig/script.ts";
import { chain, fanOut, times } from "./rig/shapes.ts";
import { lists, useEngine } from "./rig/team.ts";

describe.each(QUEUE_BACKENDS)("subagents at once, on the %s queue", (backend) => {
  const newTeam = useEngine(backend);

  it.each([
    ["the tier's cap", { parallelPerChat: 2 }, null, 2],
    ["the agent's lower cap", { parallelPerChat: 4 }, 3, 3],
  ])("holds subagents to %s, and queues the rest in order", async (_, tier, maxParallel, cap) => {
    const team = await newTeam({ tier });
    const gates = times(6, gate);
    const clone: Script = ({ task }) => gates[Number(task.at(-1))]?.then(() => say(task)) ?? say("");
    const chat = await team.chat(
      await team.agent("Lead", withClones(fanOut(6), clone), { delegation: { maxParallel } }),
    );
    const runId = await chat.send("go");
    const started = () =>
      chat.all("run.status").filter((event) => event.parentRunId && event.status === "running");

    for (const [index, opened] of gates.entries()) {
      const expected = Math.min(6, index + cap);
      await chat.until(() => started().length >= expected);
      const { children } = await getRun(team.actor, runId);
      expect(children.slice(expected).map((child) => child.status)).toEqual(
        Array(6 - expected).fill("queued"),
      );
      opened.open();
    }
    expect((await chat.ended(runId)).status).toBe("completed");
    expect(chat.mostAtOnce()).toBe(cap);
  });

  it("finishes a deep tree with one place and a worker that takes one job at a time", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 1, parallelPerWorkspace: 1 }, concurrency: 1 });
    const chat = await team.chat(await chain(team, 5, { 0: "unlimited" }));
    expect((await chat.ask("go")).status).toBe("completed");
    expect(team.requestsOf("L5")).toHaveLength(1);
  });

  it("shares the workspace's cap between chats, and gives a freed place to the chat that waited longest", async () => {
    const team = await newTeam({ tier: { parallelPerWorkspace: 1 } });
    const opened = gate();
    const [first, second, third] = [
      await team.agent("A", after(opened, say("a"))),
      await team.agent("B", echo),
      await team.agent("C", echo),
    ];
    const chats = [];
    for (const [index, agent] of [first, second, third].entries()) {
      const chat = await team.chat(
        await team.agent(`Lead${index}`, fanOut(1, agent), { delegation: lists(agent) }),
      );
      await chat.send("go");
      await chat.reaches(`Lead${index}`, "waiting");
      chats.push(chat);
    }
    expect(chats.slice(1).map((chat) => chat.mostAtOnce())).toEqual([0, 0]);
    opened.open();
    for (const chat of chats) await chat.idle();

    const { prisma } = team.actor.services.db;
    const where = { workspaceId: team.actor.workspaceId, agentId: { in: [first.id, second.id, third.id] } };
    const attempts = await prisma.attempt.findMany({ where, orderBy: { startedAt: "asc" } });
    expect(attempts.map(({ agentId }) => agentId)).toEqual([first.id, second.id, third.id]);
    for (const [index, { startedAt }] of attempts.entries()) {
      expect(startedAt.getTime()).toBeGreaterThanOrEqual(attempts[index - 1]?.endedAt?.getTime() ?? 0);
    }
  });

  it("lets a quiet workspace go ahead of a busy one's queued subagents", async () => {
    const busy = await newTeam({ concurrency: 1 });
    const quiet = await newTeam({ worker: null });
    const [order, opened] = [[] as string[], gate()];
    const note =
      (name: string): Script =>
      () => {
        order.push(name);
        return say(name);
      };
    const busyChat = await busy.chat(
      await busy.agent("Lead", withClones(fanOut(12), after(opened, note("busy")))),
    );
    await busyChat.send("go");
    await busyChat.event("attempt.started", 2);
    const quietChat = await quiet.chat(await quiet.agent("Lead", withClones(fanOut(1), note("quiet"))));
    await quietChat.send("go");
    opened.open();
    await Promise.all([busyChat.idle(), quietChat.idle()]);
    expect(order.indexOf("quiet")).toBeLessThan(6);
  });

  it("holds the runs below a subagent to its own cap, and says whose it is", async () => {
    const team = await newTeam();
    const opened = gate();
    const leaf = await team.agent("Leaf", after(opened, echo));
    const middle = await team.agent("Middle", fanOut(3, leaf), {
      delegation: { ...lists(leaf), maxParallel: 1 },
    });
    const chat = await team.chat(
      await team.agent("Lead", turns(calls(delegate(middle, "go")), echo), { delegation: lists(middle) }),
    );
    const runId = await chat.send("go");
    expect((await chat.event("cap.changed")).message).toContain("Middle allows 1 subagent at once");
    opened.open();
    await chat.ended(runId);
    expect(chat.mostAtOnce()).toBe(1);
  });

  it("lets another workspace in between the steps of a subagent that fills the worker", async () => {
    const busy = await newTeam({ concurrency: 1, worker: { timing: { fairShareMs: 0 } } });
    const quiet = await newTeam({ worker: null });
    const endless = withClones(fanOut(1), () => calls(bash("sleep 0.1")));
    const busyChat = await busy.chat(await busy.agent("Lead", endless, { maxSteps: 1000 }));
    await busyChat.send("go");
    await busyChat.event("tool.result");
    expect((await (await quiet.chat(await quiet.agent("Lead", echo))).ask("my turn")).text).toBe("my turn");
    expect(busyChat.all("conversation.idle")).toEqual([]);
  });

  it("answers a quiet workspace while a busy one's long replies fill the worker, and then no more of those", async () => {
    const busy = await newTeam({ concurrency: 20 });
    const quiet = await newTeam({ worker: null });
    const released = gate();
    let asked = 0;
    const slow = await busy.agent("Lead", () => {
      asked += 1;
      return released.then(() => say("late"));
    });
    for (let count = 0; count < 23; count++) await (await busy.chat(slow)).send("go");
    await expect.poll(() => asked).toBe(20);
    expect((await (await quiet.chat(await quiet.agent("Lead", echo))).ask("my turn")).text).toBe("my turn");
    expect(asked).toBe(20);
    released.open();
    await expect.poll(() => asked).toBe(23);
  });
});
