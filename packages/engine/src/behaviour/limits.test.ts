import { LIMITS } from "@retinue/contracts";
import { gate } from "@retinue/testing";
import { publishAgent, updateAgent } from "@retinue/workspace";
import { describe, expect, it } from "vitest";
import { decideApproval } from "../index.ts";
import {
  after,
  bash,
  call,
  calls,
  delegate,
  echo,
  resultIn,
  say,
  stall,
  turns,
  withClones,
  write,
} from "./rig/script.ts";
import { chain, fanOut, times } from "./rig/shapes.ts";
import { lists, useEngine } from "./rig/team.ts";

describe("limits", () => {
  const newTeam = useEngine();

  it.each([
    ["3 when unset", {}, {}, 3, /depth limit of 3.*editor of L0/],
    ["1", {}, { 0: 1 }, 1, /depth limit of 1/],
    ["the tier's ceiling", { depthCeiling: 2 }, { 0: "unlimited" }, 2, /tier allows a depth of 2.*operator/],
    ["a subagent's tighter one", {}, { 0: "unlimited", 1: 2 }, 2, /editor of L1/],
    ["the root's, which a subagent cannot loosen", {}, { 0: 2, 1: "unlimited", 2: 9 }, 2, /editor of L0/],
  ] as const)(
    "stops offering the tool at a depth of %s, and says who can raise it",
    async (_, tier, depths, deepest, message) => {
      const team = await newTeam({ tier });
      const chat = await team.chat(await chain(team, 5, depths));
      await chat.ask("go");
      expect(chat.all("run.created").at(-1)?.name).toBe(`L${deepest}`);
      expect(chat.all("limit.reached")).toMatchObject([
        { limit: "depth", message: expect.stringMatching(message) },
      ]);
    },
  );

  it("lets a clone call other agents, but no clone, helper or agent on its path", async () => {
    const team = await newTeam();
    const other = await team.agent("B", echo);
    const inClone = turns(
      calls(delegate(null, "x"), delegate({ id: "worker" }, "y"), delegate(other, "z")),
      echo,
    );
    const lead = await team.agent("A", withClones(turns(calls(delegate(null, "go")), echo), inClone), {
      delegation: lists(other),
    });
    await updateAgent(team.actor, other.id, { delegation: lists(lead) });
    await publishAgent(team.actor, other.id);
    team.scripts.set("B", turns(calls(delegate(lead, "back")), echo));
    const chat = await team.chat(lead);
    const run = await chat.ask("go");

    expect(run.children[0]?.children).toMatchObject([
      { name: "B", children: [], text: expect.stringContaining("cycle") },
    ]);
    expect(chat.all("limit.reached")).toMatchObject([
      { limit: "cycle", message: expect.stringContaining("A → A → B → A") },
    ]);
  });

  it("ends a model that always delegates three times at the limits, with a readable reason", async () => {
    const team = await newTeam({ tier: { subagentsPerMessage: 7 } });
    const lead = await team.agent("Lead", () => calls(...times(3, () => delegate(null, "more"))), {
      maxSteps: 4,
    });
    const chat = await team.chat(lead);
    const run = await chat.ask("go");

    expect(run).toMatchObject({ status: "error", reason: expect.stringContaining("limit of 4 steps") });
    expect(run.children).toHaveLength(7);
    expect(chat.all("limit.reached").map(({ limit }) => limit)).toEqual(["steps", "subagents_per_message"]);
    expect((await chat.ask("again")).children).toHaveLength(7);
  });

  it("reaches at most 50 agents and loads at most 100 configurations for one message", async () => {
    const team = await newTeam();
    const crew = async (prefix: string, count: number, make: (name: string) => Promise<{ id: string }>) =>
      Promise.all(times(count, (index) => make(`${prefix}${index}`)));
    const manager = async (name: string) => {
      const staff = await crew(`${name}.`, 10, (leaf) => team.agent(leaf, () => say("ok")));
      return team.agent(name, turns(calls(...staff.map((leaf) => delegate(leaf, "go"))), say("ok")), {
        delegation: lists(...staff),
      });
    };
    const managers = await crew("M", 10, manager);
    const lead = await team.agent(
      "Lead",
      turns(calls(...managers.map((agent) => delegate(agent, "go"))), say("ok")),
      {
        delegation: lists(...managers),
      },
    );
    const chat = await team.chat(lead);
    await chat.ask("go");

    expect(chat.all("run.created")).toHaveLength(1 + LIMITS.agentsPerMessage);
    const offered = team.model.requests.flatMap(
      ({ system }) => system.match(/"name":"M[\d.]+","description"/g) ?? [],
    );
    expect(1 + new Set(offered).size).toBe(LIMITS.configsPerMessage);
    expect(
      chat
        .all("limit.reached")
        .map(({ limit }) => limit)
        .sort(),
    ).toEqual(["agents_per_message", "configs_per_message"]);
  });

  it("limits a run's broadcasts", async () => {
    const team = await newTeam();
    const shout = turns(calls(...times(11, () => call("broadcast_to_siblings", { message: "hi" }))), echo);
    const chat = await team.chat(
      await team.agent(
        "Lead",
        withClones(fanOut(2), (request) => (request.task === "task 0" ? shout(request) : say("ok"))),
      ),
    );
    const run = await chat.ask("go");
    expect(run.children[0]?.text.match(/Sent to/g)).toHaveLength(LIMITS.broadcastsPerRun);
    expect(chat.all("limit.reached")).toMatchObject([{ limit: "broadcasts" }]);
  });

  it.each([
    ["tokens", { tokens: 40 }, "budget_tokens"],
    ["cost", { costUsd: 0.04 }, "budget_cost"],
  ])(
    "shares a budget of %s across the tree, lets calls in flight finish, and starts afresh with the next message",
    async (_, budget, limit) => {
      const team = await newTeam({
        tier: { parallelPerChat: 2 },
        models: [{ name: "m", price: { input: 1000, output: 1000 } }],
      });
      const bothStarted = gate();
      const clone = after(bothStarted, { text: "spent", usage: { input: 30, output: 0 } });
      const chat = await team.chat(await team.agent("Lead", withClones(fanOut(4), clone), { budget }));
      const runId = await chat.send("go");
      await chat.event("attempt.started", 3);
      bothStarted.open();
      const run = await chat.ended(runId);

      expect(run).toMatchObject({ status: "error", reasonCode: "budget" });
      expect(run.children.map((child) => child.reasonCode)).toEqual([null, null, "budget", "budget"]);
      expect(team.model.requests).toHaveLength(3);
      expect(chat.all("limit.reached")).toMatchObject([{ limit, message: expect.stringContaining("Go on") }]);
      expect(await chat.ask("Continue")).toMatchObject({ status: "completed", text: "done" });
    },
  );

  it("lets an agent use exactly its tool calls, and refuses the next", async () => {
    const team = await newTeam();
    const use = (count: number) =>
      turns(calls(...times(count, (index) => write(`${index}.txt`, "x"))), say("done"));
    const budget = { toolCalls: 2 };
    expect((await (await team.chat(await team.agent("Exact", use(2), { budget }))).ask("go")).status).toBe(
      "completed",
    );
    const over = await (await team.chat(await team.agent("Over", use(3), { budget }))).ask("go");
    expect(over).toMatchObject({
      status: "error",
      reason: expect.stringContaining("2 tool calls"),
      files: [{}, {}],
    });
  });

  it("aborts a subagent's step at its time limit, and lets it sum up without tools", async () => {
    const team = await newTeam();
    const work = turns(calls(bash("echo part > part.txt; sleep 600")), say("never"));
    const child = await team.agent("Child", (request) =>
      request.toolNames.length === 0 ? say("summed up") : work(request),
    );
    const lead = await team.agent("Lead", turns(calls(delegate(child, "go")), say("ok")), {
      delegation: { ...lists(child), timeoutSeconds: 3 },
    });
    const run = await (await team.chat(lead)).ask("go");

    expect(team.requestsOf("Child")[0]?.system).toContain("You have 3 seconds");
    expect(resultIn(team.requestsOf("Lead")[1]?.toolResults[0])).toMatchObject({
      status: "timeout",
      text: "summed up",
      files: ["/home/user/part.txt"],
    });
    expect(run.children[0]?.reason).toContain("3 seconds");
  });

  it("cuts off a subagent that does not sum up within its grace", async () => {
    const team = await newTeam();
    const chat = await team.chat(
      await team.agent("Lead", withClones(fanOut(1), stall("so far")), { delegation: { timeoutSeconds: 1 } }),
    );
    expect((await chat.ask("go")).children).toMatchObject([{ status: "timeout", text: "so far" }]);
  });

  it("counts only working time, keeps the count across workers, and warns when a fifth is left", async () => {
    const team = await newTeam();
    const child = await team.agent("Child", turns(calls(bash("true")), echo), { approvals: { bash: "ask" } });
    const chat = await team.chat(await team.agent("Lead", fanOut(1, child), { delegation: lists(child) }));
    const runId = await chat.send("go");
    const childId = await chat.reaches("Child", "waiting");

    // As if it had been created an hour ago, and had worked for 13 of its 15 minutes.
    await team.actor.services.db.pool.query(
      `UPDATE "Run" SET state = state || jsonb_build_object('workedMs', 780000, 'createdAt', (state -> 'createdAt')::bigint - 3600000) WHERE id = $1`,
      [childId],
    );
    await decideApproval(team.actor, (await chat.event("approval.requested")).callId, {
      decision: "approve",
    });
    expect((await chat.ended(runId)).children).toMatchObject([{ status: "completed" }]);
    expect(team.requestsOf("Child")[1]?.lastUser).toMatch(/You have 1[012]\d seconds left/);
  });
});
