import { AgentConfig, type ChainStep } from "@retinue/contracts";
import { gate, type Script } from "@retinue/testing";
import { createAgent, publishAgent, updateAgent } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, it } from "vitest";
import {
  createConversation,
  decideApproval,
  listMessages,
  messageRun,
  resumeChain,
  retryCall,
  stopConversation,
  stopRun,
} from "../index.ts";
import { storing } from "./rig/pauses.ts";
import { after, bash, calls, delegate, echo, resultIn, say, stall, turns, write } from "./rig/script.ts";
import { lists, type Team, useEngine } from "./rig/team.ts";

const newTeam = useEngine();

const step = ({ id }: { id: string }, prompt: string, rest: Partial<ChainStep> = {}): ChainStep => ({
  agentId: id,
  prompt,
  ...rest,
});

const stagesOf = (stages: Record<string, ChainStep[]>) => ({
  stages: Object.entries(stages).map(([name, steps]) => ({ name, steps })),
});

const noModel: Script = () => {
  throw new Error("A chain called a model.");
};

function chain(team: Team, stages: Record<string, ChainStep[]>, config: Parameters<Team["agent"]>[2] = {}) {
  return team.agent("Chain", noModel, { chain: stagesOf(stages), ...config });
}

const marks =
  (mark: string): Script =>
  ({ task }) =>
    say(`${mark}(${task})`);

/** Notes, then Steady beside Flaky, then Reader. Flaky fails until it is mended. */
async function flakyChain(team: Team) {
  const notes = await team.agent("Notes", turns(calls(write("notes.txt", "N")), say("noted")));
  const steady = await team.agent("Steady", turns(calls(write("steady.txt", "S")), say("steady")));
  const flaky = await team.agent("Flaky", () => say(""));
  const reader = await team.agent("Reader", turns(calls(bash("cat notes.txt steady.txt")), echo));
  const agent = await chain(team, {
    Gather: [step(notes, "{{message}}")],
    Check: [step(steady, "{{previous}}"), step(flaky, "{{message}}")],
    Read: [step(reader, "{{previous}}")],
  });
  return {
    ...agent,
    mend: () => team.scripts.set("Flaky", ({ task }) => say(`mended ${task.split("\n")[0]}`)),
  };
}

it("runs stages in order and steps side by side, with whole results that stay data and no model of its own", async () => {
  const team = await newTeam();
  const long = `${"x".repeat(20_000)} {{message}} $& end`;
  const [writer, counter, typed] = [
    await team.agent("Writer", () => say(long)),
    await team.agent("Counter", () => say('{"total": 7}'), { outputSchema: { type: "object" } }),
    await team.agent("Typed", echo, {
      inputSchema: {
        type: "object",
        properties: { total: { type: "string" }, limit: { type: "number" } },
        required: ["total", "limit"],
      },
    }),
  ];
  const input = { total: "{{stages.first.count.output.total}}", limit: "12" };
  const chat = await team.chat(
    await chain(team, {
      First: [step(writer, "{{message}} in {{input.month}}"), step(counter, "count", { name: "Count" })],
      Second: [step(typed, "{{stages.first.1}}", { input })],
    }),
  );
  const run = await chat.ask("Report", { input: { month: "May" } });

  expect(team.requestsOf("Writer")[0]?.task).toBe("Report in May");
  expect(run).toMatchObject({
    status: "completed",
    text: `${long}\n\n<input>\n{"limit":12,"total":"7"}\n</input>`,
    usage: { inputTokens: 0 },
  });
  expect(team.requestsOf("Writer")[0]?.system).toContain("<siblings>");
  const where = { workspaceId: team.actor.workspaceId, runId: run.id };
  expect(await team.actor.services.db.prisma.attempt.count({ where })).toBe(0);

  expect(await chat.ask("No month")).toMatchObject({
    status: "error",
    reason: "Stage 1, “First”, could not start. {{input.month}}: The chain was given no structured input.",
    children: [],
  });
});

it("passes on any number of files under their names, afresh for each message", async () => {
  const team = await newTeam();
  const joiner = await team.agent("Joiner", turns(calls(bash("cat *.txt > all.md")), say("joined")));
  const editor = await team.agent("Editor", turns(calls(bash("echo -n ! >> all.md")), say("edited")));
  const chat = await team.chat(
    await chain(team, { Join: [step(joiner, "{{message}}")], Edit: [step(editor, "{{previous}}")] }),
  );
  const upload = (names: string) => Promise.all([...names].map((name) => team.upload(`${name}.txt`, name)));

  const first = await chat.ask("", { fileIds: await upload("abcde") });
  expect(await team.download(first.files)).toEqual({ "all.md": "abcde!" });
  const second = await chat.ask("again", { fileIds: await upload("z") });
  expect(await team.download(second.files)).toEqual({ "all.md": "z!" });
});

it("finishes before it takes up a message sent in mid-chain, and hands a note to the step at work", async () => {
  const team = await newTeam();
  const held = gate();
  const slow = await team.agent("Slow", after(held, echo));
  const last = await team.agent("Last", marks("last"));
  const chat = await team.chat(
    await chain(team, { One: [step(slow, "{{message}}")], Two: [step(last, "{{message}}|{{previous}}")] }),
  );
  const first = await chat.send("a");
  await chat.reaches("Slow", "running");
  const second = await chat.send("b");
  held.open();
  expect((await chat.ended(first)).text).toBe("last(a|a)");
  expect((await chat.ended(second)).text).toBe("last(b|b)");

  const noted = gate();
  team.scripts.set("Slow", after(noted, echo));
  const lead = await team.agent("Lead", turns(calls(delegate({ id: "Chain" }, "c")), echo), {
    delegation: { mode: "any" },
  });
  const other = await team.chat(lead);
  const runId = await other.send("go");
  await other.reaches("Slow", "running");
  await messageRun(team.actor, await other.reaches("Chain", "waiting"), "Hurry");
  noted.open();
  expect(resultIn((await other.ended(runId)).text).text).toContain("Hurry");
});

it("stops at a failed stage, and resumes once with only the failed step, keeping results and files", async () => {
  const team = await newTeam();
  const flaky = await flakyChain(team);
  const chat = await team.chat(flaky);
  const failed = await chat.ask("go");
  expect(failed.reason).toBe("Stage 2, “Check”, failed. Flaky: The model gave an empty answer, twice.");
  expect(team.requestsOf("Reader")).toEqual([]);

  const again = await chat.ended((await resumeChain(team.actor, failed.id)).runId);
  expect(again).toMatchObject({ status: "error", children: [{ name: "Flaky" }] });

  flaky.mend();
  const [one, two] = await Promise.all([
    resumeChain(team.actor, again.id),
    resumeChain(team.actor, again.id),
  ]);
  expect(two).toEqual(one);
  const resumed = await chat.ended(one.runId);
  expect(resumed.children.map(({ name }) => name)).toEqual(["Flaky", "Reader"]);
  expect(team.requestsOf("Reader")[0]?.task).toContain("## Steady\n\nsteady\n\n## Flaky\n\nmended go");
  expect(resumed.text).toContain("NS");
  expect(await team.download(resumed.files)).toEqual({ "notes.txt": "N", "steady.txt": "S" });
  const messages = await listMessages(team.actor, chat.id, { limit: 10 });
  expect(messages.items.at(-1)).toMatchObject({ runId: one.runId, status: "completed" });
  await expect(resumeChain(team.actor, one.runId)).rejects.toThrow("has finished");
  await expect(resumeChain(team.actor, resumed.children[0]?.id ?? "")).rejects.toThrow("Only a chain");
});

it("is started by a root agent and by nobody below, and reports to the chat when it is resumed", async () => {
  const team = await newTeam();
  const flaky = await flakyChain(team);
  const callsChain = turns(calls(delegate(flaky, "go")), echo);
  const middle = await team.agent("Middle", callsChain, { delegation: lists(flaky) });
  const lead = await team.agent("Lead", turns(calls(delegate(flaky, "go"), delegate(middle, "go")), echo), {
    delegation: lists(flaky, middle),
  });
  const chat = await team.chat(lead);
  const [started, below] = (await chat.ask("go")).children;
  expect(team.requestsOf("Lead")[0]?.system).toContain('"chain":{"stages":["Gather","Check","Read"]}');
  expect(below).toMatchObject({ children: [], text: expect.stringContaining("There is no agent") });
  expect(started).toMatchObject({ name: "Chain", status: "error" });

  flaky.mend();
  await resumeChain(team.actor, started?.id ?? "");
  const turn = await chat.until(() => chat.all("run.created").find(({ trigger }) => trigger === "report"));
  const report = await chat.ended(turn.runId);
  expect(resultIn(report.text)).toMatchObject({ status: "completed", text: expect.stringContaining("NS") });
  expect(await team.download(report.files)).toEqual({ "notes.txt": "N", "steady.txt": "S" });
  expect(team.requestsOf("Notes")).toHaveLength(2);

  const outer = await team.agent("Outer", noModel, { chain: stagesOf({ Inner: [step(flaky, "go")] }) });
  expect((await (await team.chat(outer)).ask("go")).reason).toContain("is itself a chain");
});

it("shares one budget among its stages, which resuming renews", async () => {
  const team = await newTeam();
  const agent = await team.agent("Step", marks("s"));
  const stages = { One: [step(agent, "{{message}}")], Two: [step(agent, "{{previous}}")] };
  const chat = await team.chat(await chain(team, stages, { budget: { tokens: 1 } }));
  const run = await chat.ask("go");
  expect(run).toMatchObject({ reasonCode: "budget", children: [{ status: "completed" }] });
  expect(run.reason).toMatch(/^Stage 2, “Two”, failed.*budget of 1 tokens for Chain is spent/);
  expect((await chat.ended((await resumeChain(team.actor, run.id)).runId)).text).toBe("s(s(go))");
});

it("waits for an approval in a stage, and can be stopped and resumed", async () => {
  const team = await newTeam();
  const asker = await team.agent("Asker", turns(calls(bash("echo allowed")), echo), {
    approvals: { bash: "ask" },
  });
  const last = await team.agent("Last", stall("partial"));
  const chat = await team.chat(
    await chain(team, { Ask: [step(asker, "go")], End: [step(last, "{{previous}}")] }),
  );
  const runId = await chat.send("go");
  const { callId, path } = await chat.event("approval.requested");
  expect(path).toEqual(["Chain", "Asker"]);
  await decideApproval(team.actor, callId, { decision: "approve" });
  await chat.until(() => chat.all("text.delta").some(({ text }) => text === "partial"));
  await expect(resumeChain(team.actor, runId)).rejects.toThrow("still at work");
  await stopRun(team.actor, runId);
  expect((await chat.ended(runId)).children.map(({ status }) => status)).toEqual(["completed", "cancelled"]);

  team.scripts.set("Last", echo);
  const resumed = await chat.ended((await resumeChain(team.actor, runId)).runId);
  expect(resumed).toMatchObject({ text: expect.stringContaining("allowed"), children: [{ name: "Last" }] });
});

it("stops at an agent that the person may not use, and goes on once they may", async () => {
  const team = await newTeam();
  const [closed, open] = [await team.agent("Closed", marks("c")), await team.agent("Open", marks("o"))];
  const agent = await chain(team, { One: [step(closed, "{{message}}")], Two: [step(open, "{{previous}}")] });
  const { services, workspaceId } = team.actor;
  const { actor } = await createTestMember(services, workspaceId, { role: "member" });
  const { userId } = actor;
  const grant = ({ id }: { id: string }) =>
    services.db.prisma.grant.create({
      data: { workspaceId, agentId: id, subjectId: userId, userId, role: "user" },
    });
  await Promise.all([grant(agent), grant(open)]);
  const chat = await team.chat(agent, actor);
  const run = await chat.ask("go");
  expect(run.reason).toBe("Stage 1, “One”, failed. Closed: You have no access to this agent.");

  const retry = async () => retryCall(actor, chat.id, (await chat.event("access.denied")).callId);
  await expect(retry()).rejects.toThrow("no access to Closed yet");
  await grant(closed);
  const retried = await retry();
  expect((await chat.ended(retried.runId)).text).toBe("o(c(go))");
  expect([await resumeChain(actor, run.id), await retry()]).toEqual([retried, retried]);
  expect(team.requestsOf("Closed")).toHaveLength(1);
});

it("keeps a finished step when it is stopped in mid-stage, whoever started it", async () => {
  const team = await newTeam();
  const quick = await team.agent("Quick", turns(calls(write("quick.txt", "Q")), say("quick")));
  const slow = await team.agent("Slow", stall("partial"));
  const agent = await chain(team, { Both: [step(quick, "go"), step(slow, "go")] });
  const lead = await team.agent("Lead", turns(calls(delegate(agent, "go")), echo), {
    delegation: lists(agent),
  });
  for (const addressee of [lead, agent]) {
    team.scripts.set("Slow", stall("partial"));
    const chat = await team.chat(lead);
    await chat.send("go", { agentId: addressee.id });
    await chat.reaches("Quick", "completed");
    await stopConversation(team.actor, chat.id);
    const stopped = await chat.reaches("Chain", "cancelled");

    team.scripts.set("Slow", () => say("slow"));
    const resumed = await chat.ended((await resumeChain(team.actor, stopped)).runId);
    expect(resumed).toMatchObject({
      text: "## Quick\n\nquick\n\n## Slow\n\nslow",
      children: [{ name: "Slow" }],
    });
    expect(await team.download(resumed.files)).toEqual({ "quick.txt": "Q" });
    await chat.idle();
  }
});

it("answers a message in another agent's chat, and as a draft under test calls the versions that it pins", async () => {
  const team = await newTeam();
  const edition: Script = ({ system, task }) => say(`${/Edition \d/.exec(system)}: ${task}`);
  const writer = await team.agent("Writer", edition, { instructions: "Edition 1" });
  await updateAgent(team.actor, writer.id, { instructions: "Edition 2" });
  await publishAgent(team.actor, writer.id);
  const agent = await chain(team, { Write: [step(writer, "live {{message}}")] });
  await updateAgent(team.actor, agent.id, {
    chain: stagesOf({ Write: [step(writer, "draft {{message}}")] }),
    delegation: { agents: [{ ...writer, version: 1 }] },
  });

  const chat = await team.chat(await team.agent("Lead", echo));
  await chat.ask("one");
  expect(await chat.ask("two", { agentId: agent.id })).toMatchObject({
    name: "Chain",
    text: "Edition 2: live two",
  });
  expect(await chat.ask("three")).toMatchObject({ name: "Lead", text: "three" });
  expect(team.requestsOf("Lead")[1]?.messages.at(-2)?.text).toContain('"said":"Edition 2: live two"');

  const test = team.watch((await createConversation(team.actor, agent.id, { draft: true })).id);
  expect((await test.ask("go")).text).toBe("Edition 1: draft go");
});

it("outlives a crash between stages and one in mid-stage, and starts no step twice", async () => {
  const team = await newTeam({ worker: null });
  let stagesCalled = 0;
  const between = await team.startMortalWorker(
    (at) => storing("Chain", "intent")(at) && ++stagesCalled === 2,
  );
  const [one, two] = [await team.agent("One", marks("1")), await team.agent("Two", marks("2"))];
  const chat = await team.chat(
    await chain(team, { A: [step(one, "{{message}}")], B: [step(two, "{{previous}}")] }),
  );
  const runId = await chat.send("go");
  await between.dead;
  await (await team.startMortalWorker(storing("Two", "attempt"))).dead;
  await team.startWorker();

  expect(await chat.ended(runId)).toMatchObject({
    text: "2(1(go))",
    children: [{ name: "One" }, { name: "Two" }],
  });
  expect(["One", "Two"].map((name) => team.requestsOf(name).length)).toEqual([1, 2]);
});

it("lists its stages' agents as its subagents, within the limit on those", async () => {
  const { actor } = await newTeam({ worker: null });
  const create = (config: object = {}) => createAgent(actor, AgentConfig.parse({ name: "Agent", ...config }));
  const [one, two] = [await create(), await create()];
  const { id, delegation, isChain } = await create({
    chain: stagesOf({ A: [step(two, "x"), step(one, "x")], B: [step(two, "x")] }),
  });
  expect({ ...delegation, isChain }).toMatchObject({
    ...lists(two, one),
    self: false,
    helpers: false,
    isChain: true,
  });

  const save = (...steps: ChainStep[]) => updateAgent(actor, id, { chain: stagesOf({ A: steps }) });
  expect((await save(step(one, "x"))).delegation).toMatchObject(lists(one));
  await expect(save(step({ id }, "x"))).rejects.toThrow("one of its own steps");
  await expect(save(step({ id: "unknown" }, "x"))).rejects.toThrow("no agent with the id");
  const eleven = Array.from({ length: 11 }, (_, index) => step({ id: String(index) }, "x"));
  await expect(save(...eleven)).rejects.toThrow("at most 10 different agents");
});
