import type { AgentPatch } from "@retinue/contracts";
import { gate, type Script } from "@retinue/testing";
import { publishAgent, readableFile, updateAgent } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { describe, expect, it } from "vitest";
import type { WatchedChat } from "../behaviour/rig/chat.ts";
import {
  after,
  bash,
  call,
  calls,
  delegate,
  inBackground,
  resultIn,
  say,
  stall,
  turns,
  withClones,
  write,
} from "../behaviour/rig/script.ts";
import { lists, type Team, useEngine } from "../behaviour/rig/team.ts";
import {
  createConversation,
  getRun,
  getRunDetail,
  listFailures,
  retryFailed,
  startRerun,
  stopConversation,
  stopRun,
} from "../index.ts";

const BROKEN = { status: 400, body: { error: { message: "Out of order." } } };
const fails: Script = () => BROKEN;
const works: Script = ({ task }) => say(`did ${task}`);
const untilMended: Script = (request) => (request.system.includes("Mended") ? works : fails)(request);

async function publish({ actor }: Team, { id }: { id: string }, patch: AgentPatch): Promise<void> {
  await updateAgent(actor, id, patch);
  await publishAgent(actor, id);
}

/** A chat in which Lead has given Flaky these tasks, has seen them all fail, and has answered. */
async function afterFailures(team: Team, tasks = ["one"], config: Parameters<Team["agent"]>[2] = {}) {
  const flaky = await team.agent("Flaky", fails);
  const script = turns(calls(...tasks.map((task) => delegate(flaky, task))), say("answer"));
  const lead = await team.agent("Lead", script, { delegation: lists(flaky), ...config });
  const chat = await team.chat(lead);
  return { flaky, lead, chat, answer: await chat.ask("go") };
}

const rootsOf = (chat: WatchedChat) => chat.all("run.created").filter(({ kind }) => kind === "root");

async function lastAnswer(chat: WatchedChat) {
  await chat.idle();
  return getRun(chat.actor, rootsOf(chat).at(-1)?.runId ?? "");
}

const lastHeard = (team: Team, name = "Lead") => JSON.stringify(team.requestsOf(name).at(-1)?.messages);
const offered = async ({ actor }: Team, answerId: string) =>
  (await listFailures(actor, answerId)).map(({ via, name, task }) => [...via, name, task].join(" "));

describe("retrying failed subagents", () => {
  const newTeam = useEngine();

  it("starts each failure once, mended and with what it was given, and answers once with the rest kept", async () => {
    const team = await newTeam();
    const slow = gate();
    const good = await team.agent("Good", turns(calls(write("good.txt", "kept")), say("fine")));
    const flaky = await team.agent("Flaky", (request) => {
      const mended = request.system.includes("Mended");
      const copy = bash(
        "cat in.txt /mnt/chat/up.txt > out.txt; grep -c late _parent_conversation.json >> out.txt",
      );
      if (request.task.startsWith("late")) return (mended ? after(slow, works) : fails)(request);
      return (mended ? turns(calls(copy), works) : turns(calls(write("out.txt", "half")), fails))(request);
    });
    const batch = calls(
      delegate(good, "go"),
      delegate(flaky, "copy", { artifacts: ["in.txt"] }),
      delegate(flaky, "late"),
    );
    const script = turns(
      calls(write("in.txt", "in ")),
      batch,
      calls(write("in.txt", "changed")),
      say("answer"),
    );
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(good, flaky) }));
    const answer = await chat.ask("go", { fileIds: [await team.upload("up.txt", "up ")] });
    const failures = await listFailures(team.actor, answer.id);
    expect(failures).toMatchObject([
      { name: "Flaky", task: "copy", status: "error", reason: expect.stringContaining("Out of order") },
      { task: "late" },
    ]);
    const source = { id: "0k3f9a2c", title: "Rates", url: "https://example.com/", text: "4%" };
    await team.actor.services.db.prisma.run.updateMany({
      where: { workspaceId: team.actor.workspaceId, name: "Good" },
      data: { citations: [source] },
    });

    await publish(team, flaky, { instructions: "Mended" });
    const [one, all, again] = await Promise.all([
      retryFailed(team.actor, answer.id, [failures[1]?.runId ?? ""]),
      retryFailed(team.actor, answer.id),
      retryFailed(team.actor, answer.id),
    ]);
    expect(all).toHaveLength(2);
    expect(all).toEqual(expect.arrayContaining([...one, ...again]));
    await chat.reaches("Flaky", "completed");
    expect(await offered(team, answer.id)).toEqual([]);
    expect(rootsOf(chat)).toHaveLength(1);
    slow.open();

    const second = await lastAnswer(chat);
    expect(rootsOf(chat)).toHaveLength(2);
    expect(await team.download(second.files)).toEqual({
      "good.txt": "kept",
      "out.txt": expect.stringMatching(/^in up [1-9]\n$/),
    });
    expect(second.citations).toMatchObject([{ title: "Rates" }]);
    for (const { runId, retryOf } of all)
      expect(lastHeard(team)).toContain(`${runId} replaces run ${retryOf}`);
    for (const result of ["fine", "did copy", "did late"]) expect(lastHeard(team)).toContain(result);
    expect(team.requestsOf("Good")).toHaveLength(2);
    await expect(retryFailed(team.actor, second.id)).rejects.toThrow("no failed subagent");
  });

  it("holds a pin, and offers a retry that failed without a repeat starting it", async () => {
    const team = await newTeam();
    const flaky = await team.agent("Flaky", untilMended);
    const pinned = (version: number) => ({ delegation: { agents: [{ id: flaky.id, version }] } });
    const lead = await team.agent("Lead", turns(calls(delegate(flaky, "one")), say("answer")), pinned(1));
    const chat = await team.chat(lead);
    const answer = await chat.ask("go");
    await publish(team, flaky, { instructions: "Mended" });

    const first = await retryFailed(team.actor, answer.id);
    const second = await lastAnswer(chat);
    expect(await retryFailed(team.actor, answer.id)).toEqual(first);
    expect(await listFailures(team.actor, second.id)).toMatchObject([{ runId: first[0]?.runId }]);

    await publish(team, lead, pinned(2));
    await retryFailed(team.actor, second.id);
    expect(await offered(team, (await lastAnswer(chat)).id)).toEqual([]);
    expect(lastHeard(team)).toContain("did one");
  });

  it("offers no failure that the agent took up itself, and retries a follow-up in its context", async () => {
    const team = await newTeam();
    const flaky = await team.agent("Flaky", (request) =>
      (/carefully|base/.test(request.lastUser) ? works : fails)(request),
    );
    const first = ["item 1", "item 2", "item 3", "base"].map((task) => delegate(flaky, task));
    const second: Script = ({ toolResults }) =>
      calls(
        delegate(flaky, "Item 1. Do it carefully"),
        delegate(flaky, "item 20 carefully"),
        delegate(flaky, "carefully", { run_id: resultIn(toolResults[2]).run_id }),
        delegate(flaky, "more", { run_id: resultIn(toolResults[3]).run_id }),
      );
    const lead = await team.agent("Lead", turns(calls(...first), second, say("answer")), {
      delegation: lists(flaky),
    });
    const chat = await team.chat(lead);
    const answer = await chat.ask("go");
    expect(await offered(team, answer.id)).toEqual(["Flaky item 2", "Flaky more"]);

    team.scripts.set("Flaky", works);
    await expect(retryFailed(team.actor, answer.id, [answer.children[0]?.id ?? ""])).rejects.toThrow(
      "not among",
    );
    await retryFailed(team.actor, answer.id, [answer.children.at(-1)?.id ?? ""]);
    expect(await offered(team, (await lastAnswer(chat)).id)).toEqual(["Flaky item 2"]);
    expect(lastHeard(team, "Flaky")).toContain("did base");
  });

  it("retries a nested failure alone if its caller succeeded, and else the caller; never a chain", async () => {
    const team = await newTeam();
    const flaky = await team.agent("Flaky", fails);
    const pass: Script = ({ task }) => calls(delegate(flaky, task));
    const end: Script = (request) => (request.task === "cope" ? works : fails)(request);
    const middle = await team.agent("Middle", turns(pass, end), { delegation: lists(flaky) });
    const chain = await team.agent("Chain", fails, {
      chain: { stages: [{ name: "First", steps: [{ agentId: flaky.id, prompt: "step" }] }] },
    });
    const batch = calls(delegate(middle, "cope"), delegate(middle, "fall"), delegate(chain, "go"));
    const lead = await team.agent("Lead", turns(batch, say("answer")), { delegation: lists(middle, chain) });
    const chat = await team.chat(lead);
    const answer = await chat.ask("go");
    expect(await offered(team, answer.id)).toEqual(["Middle fall", "Middle Flaky cope"]);

    team.scripts.set("Flaky", works);
    const nested = (await listFailures(team.actor, answer.id))[1]?.runId ?? "";
    const [retry] = await retryFailed(team.actor, answer.id, [nested]);
    await chat.idle();
    expect(await getRun(team.actor, retry?.runId ?? "")).toMatchObject({
      parentRunId: answer.children[0]?.id,
      status: "completed",
    });
    expect(lastHeard(team)).toContain(`replaces run ${nested}`);
    expect(team.requestsOf("Middle")).toHaveLength(4);
  });

  it("retries clones and helpers of a draft under test on the draft as it is now", async () => {
    const team = await newTeam();
    const root = turns(calls(delegate(null, "one"), delegate({ id: "worker" }, "two")), say("answer"));
    const lead = await team.agent("Lead", withClones(root, untilMended));
    for (const name of ["Worker", "Summary"]) team.scripts.set(name, fails);
    const chat = team.watch((await createConversation(team.actor, lead.id, { draft: true })).id);
    const answer = await chat.ask("go");

    await updateAgent(team.actor, lead.id, { instructions: "Mended" });
    for (const name of ["Worker", "Summary"]) team.scripts.set(name, works);
    await retryFailed(team.actor, answer.id);
    await chat.idle();
    expect((await getRun(team.actor, answer.id)).children.slice(2)).toMatchObject([
      { kind: "clone", text: "did one" },
      { kind: "worker", text: "did two" },
    ]);
  });

  it("retries a rerun's clone that ran out of time, on the model that was chosen for the rerun", async () => {
    const team = await newTeam({ models: [{ name: "scripted" }, { name: "other" }] });
    const root = turns(calls(delegate(null, "one")), say("answer"));
    const lead = await team.agent("Lead", () => say("alone"), { delegation: { timeoutSeconds: 1 } });
    const original = await (await team.chat(lead)).ask("go");
    team.scripts.set(
      "Lead",
      withClones(root, (request) => (request.toolNames.length > 0 ? stall("So far") : works)(request)),
    );
    const model = { providerId: team.providerId, name: "other" };
    const { runId } = await startRerun(team.actor, original.id, { draft: false, model });
    const chat = team.watch((await getRun(team.actor, runId)).conversationId);
    await chat.idle();
    const [failure] = await listFailures(team.actor, runId);
    expect(failure).toMatchObject({ kind: "clone", status: "timeout" });

    await publish(team, lead, { delegation: { timeoutSeconds: 600 } });
    team.scripts.set("Lead", withClones(root, works));
    const [retry] = await retryFailed(team.actor, runId);
    await chat.idle();
    expect(await getRunDetail(team.actor, retry?.runId ?? "")).toMatchObject({
      ...{ text: "did one", model: "other" },
      retryOf: failure?.runId,
    });
  });

  it("gives the results to the agent that was addressed, whatever is said in between", async () => {
    const team = await newTeam();
    const { lead } = await afterFailures(team, ["one", "two"]);
    const chat = await team.chat(await team.agent("Host", () => say("hello")));
    const answer = await chat.ask("go", { agentId: lead.id });
    await chat.ask("meanwhile");

    const slow = gate();
    team.scripts.set("Flaky", (request) => (request.task === "two" ? after(slow, works) : works)(request));
    await retryFailed(team.actor, answer.id);
    await chat.reaches("Flaky", "completed");
    await chat.ask("and you?");
    await chat.ask("and you?", { agentId: lead.id });
    expect(lastHeard(team, "Host") + lastHeard(team)).not.toMatch(/did one|replaces/);
    slow.open();
    expect(await lastAnswer(chat)).toMatchObject({ name: "Lead", status: "completed" });
    expect(rootsOf(chat)).toHaveLength(5);
    expect(lastHeard(team)).toMatch(/replaces.*did one.*did two/);
  });

  it("checks access and the roster again, and refuses others and a replaced message", async () => {
    const team = await newTeam();
    const { lead, flaky, chat, answer } = await afterFailures(team);
    const { services, workspaceId } = team.actor;
    const { actor: member } = await createTestMember(services, workspaceId, { role: "member" });
    const { userId } = member;
    await expect(retryFailed(member, answer.id)).rejects.toMatchObject({ code: "not_found" });
    await services.db.prisma.grant.createMany({
      data: [lead, flaky].map(({ id }) => ({
        workspaceId,
        agentId: id,
        subjectId: userId,
        userId,
        role: "user" as const,
      })),
    });
    const theirs = await (await team.chat(lead, member)).ask("go");
    await services.db.prisma.grant.deleteMany({ where: { workspaceId, userId, agentId: flaky.id } });
    await expect(retryFailed(member, theirs.id)).rejects.toThrow("no longer have access to Flaky");

    const second = await chat.ask("go", { replaces: (await chat.event("message.created")).messageId });
    expect(await offered(team, answer.id)).toEqual([]);
    await expect(retryFailed(team.actor, answer.id)).rejects.toThrow("sent again");
    await publish(team, lead, { delegation: lists() });
    await expect(retryFailed(team.actor, second.id)).rejects.toThrow("Flaky can no longer be called");
  });

  it("renews a spent budget, keeps to the caps, and stops at a monthly limit", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 1, subagentsPerMessage: 2 } });
    const { chat, answer } = await afterFailures(team, ["one", "two"], { budget: { tokens: 100 } });
    team.scripts.set("Flaky", () => ({ text: "costly", usage: { input: 100, output: 0 } }));
    await retryFailed(team.actor, answer.id);
    const spent = await lastAnswer(chat);
    expect(spent.reasonCode).toBe("budget");
    expect(await offered(team, spent.id)).toEqual(["Flaky two"]);

    const { workspaceId: id, services } = team.actor;
    const limit = (monthlyLimitUsd: number | null) =>
      services.db.prisma.workspace.update({ where: { id }, data: { monthlyLimitUsd } });
    await limit(0);
    await expect(retryFailed(team.actor, spent.id)).rejects.toThrow("first of the month");
    await limit(null);
    team.scripts.set("Flaky", works);
    await retryFailed(team.actor, spent.id);
    expect(await lastAnswer(chat)).toMatchObject({ status: "completed" });
    expect(chat.mostAtOnce()).toBe(1);
  });

  it("offers what the person stopped, even before it began, and gives no answer after the chat's Stop", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 1 } });
    const slow = await team.agent("Slow", stall("So far"));
    const { services, workspaceId } = team.actor;
    const { prisma } = services.db;
    const { actor: editor } = await createTestMember(services, workspaceId, { role: "member" });
    const { userId } = editor;
    await prisma.grant.create({
      data: { workspaceId, agentId: slow.id, subjectId: userId, userId, role: "editor" },
    });
    await prisma.workspace.update({ where: { id: workspaceId }, data: { editorsSeeRunsSince: new Date(0) } });
    const batch = calls(inBackground(slow, "unwanted"), delegate(slow, "queued", { artifacts: ["in.txt"] }));
    const dismiss: Script = ({ toolResults }) =>
      calls(call("stop_agent", { run_id: resultIn(toolResults[0]).run_id }));
    const script = turns(calls(write("in.txt", "in")), batch, dismiss, say("answer"));
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(slow) }));
    await chat.send("go");
    const { runId: queuedId } = await chat.event("run.created", 3);
    const inputOf = async () => {
      const [file] = (await getRunDetail(editor, queuedId)).inputFiles;
      return readableFile(editor, file?.id ?? "");
    };
    expect(await inputOf()).toMatchObject({ name: "in.txt" });
    await stopRun(team.actor, queuedId);
    const answer = await lastAnswer(chat);
    expect(await inputOf()).toMatchObject({ name: "in.txt" });
    expect(await offered(team, answer.id)).toEqual(["Slow queued"]);

    const [retry] = await retryFailed(team.actor, answer.id);
    await stopConversation(team.actor, chat.id);
    expect((await lastAnswer(chat)).id).toBe(answer.id);
    team.scripts.set("Slow", works);
    await retryFailed(team.actor, answer.id, [retry?.runId ?? ""]);
    await chat.idle();
    expect(lastHeard(team)).toMatch(/did queued.*in\.txt \(2 bytes\)/);
  });

  it("retries runs whose setup does not hold their files, and answers once across a crash", async () => {
    const team = await newTeam({ worker: null });
    const mortal = await team.startMortalWorker();
    const flaky = await team.agent("Flaky", fails);
    const batch = calls(delegate(flaky, "one", { artifacts: ["in.txt"] }), delegate(flaky, "two"));
    const script = turns(calls(write("in.txt", "in")), batch, say("answer"));
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(flaky) }));
    const answer = await chat.ask("go");
    const { services, workspaceId } = team.actor;
    await services.db.pool.query(`UPDATE "Run" SET setup = setup - 'given' WHERE "workspaceId" = $1`, [
      workspaceId,
    ]);

    team.scripts.set("Flaky", (request) => (request.task === "two" ? stall("So far") : works)(request));
    await retryFailed(team.actor, answer.id);
    await chat.reaches("Flaky", "completed");
    await mortal.kill();
    team.scripts.set("Flaky", works);
    await team.startWorker();
    await chat.idle();
    expect(rootsOf(chat)).toHaveLength(2);
    expect(lastHeard(team)).toMatch(/did one.*in\.txt \(2 bytes\).*did two/);
  });
});
