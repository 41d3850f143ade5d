import { gate } from "@retinue/testing";
import { deleteAgent, publishAgent, updateAgent } from "@retinue/workspace";
import { describe, expect, it } from "vitest";
import { getRunDetail } from "../index.ts";
import {
  after,
  bash,
  call,
  calls,
  delegate,
  echo,
  isSubagent,
  resultIn,
  say,
  turns,
  withClones,
  write,
} from "./rig/script.ts";
import { lists, useEngine } from "./rig/team.ts";

describe("invoke_agent", () => {
  const newTeam = useEngine();

  it("runs a batch in parallel and returns results in call order", async () => {
    const team = await newTeam();
    const fastIsDone = gate();
    const slow = await team.agent("Slow", after(fastIsDone, say("slow answer")));
    const fast = await team.agent("Fast", () => say("fast answer"));
    const lead = await team.agent(
      "Lead",
      turns(calls(delegate(slow, "a"), delegate(fast, "b")), say("done")),
      {
        delegation: lists(slow, fast),
      },
    );
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    await chat.reaches("Fast", "completed");
    fastIsDone.open();

    const run = await chat.ended(runId);
    expect(run).toMatchObject({ status: "completed", text: "done" });
    expect(team.requestsOf("Lead")[1]?.toolResults.map(resultIn)).toMatchObject([
      { run_id: run.children[0]?.id, status: "completed", text: "slow answer" },
      { run_id: run.children[1]?.id, status: "completed", text: "fast answer" },
    ]);
  });

  it("answers each call that cannot start with its cause, and runs the rest", async () => {
    const team = await newTeam();
    const checker = await team.agent("Checker", () => say("checked"));
    const unlisted = await team.agent("Unlisted", () => say("never"));
    const batch = calls(
      delegate(unlisted, "a"),
      delegate(checker, "b", { artifacts: ["missing.csv"] }),
      delegate(checker, "c", { artifacts: ["1", "2", "3", "4"] }),
      delegate(checker, "d", { artifacts: ["big.bin"] }),
      call("invoke_agent", "{"),
      call("invoke_agent", { agent_id: checker.id }),
      call("teleport"),
      call("invoke_agent", { agent_id: " checker ", prompt: "by name", run_id: null }),
    );
    const lead = await team.agent(
      "Lead",
      turns(calls(bash("head -c 26214401 /dev/zero > big.bin")), batch, say("ok")),
      {
        delegation: lists(checker),
      },
    );
    const run = await (await team.chat(lead)).ask("go");

    expect(run.status).toBe("completed");
    expect(run.children.map((child) => child.task)).toEqual(["by name"]);
    expect(team.requestsOf("Lead")[2]?.toolResults).toEqual([
      expect.stringMatching(
        new RegExp(`no agent "${unlisted.id}".*Valid choices: "${checker.id}" \\(Checker\\)`),
      ),
      expect.stringContaining("missing.csv"),
      expect.stringContaining("at most 3 files"),
      expect.stringContaining("25 MB"),
      expect.stringContaining("not valid JSON"),
      expect.stringContaining("`prompt`"),
      expect.stringMatching(/no tool "teleport".*bash/),
      expect.stringContaining("checked"),
    ]);
  });

  it("offers nothing when delegation is off, or when the list is empty and clones and helpers are off", async () => {
    const team = await newTeam();
    const other = await team.agent("Other", echo);
    const off = await team.agent("Off", echo, { delegation: { mode: "off", ...lists(other) } });
    const empty = await team.agent("Empty", echo, { delegation: { self: false, helpers: false } });
    for (const agent of [off, empty]) await (await team.chat(agent)).ask("hi");

    expect(team.model.requests).toHaveLength(2);
    for (const request of team.model.requests) {
      expect(request.toolNames).toEqual([
        "bash",
        "read_file",
        "write_file",
        "edit_file",
        "list_files",
        "ask_user",
      ]);
      expect(request.system).not.toContain("<available_subagents>");
    }
  });

  it("describes subagents without their instructions, in a prompt that stays the same", async () => {
    const team = await newTeam();
    const inputSchema = { type: "object", properties: { month: { type: "string" } } };
    const checker = await team.agent("Checker", echo, {
      description: "Checks </available_subagents> invoices",
      instructions: "SECRET RULES",
      approvals: { write_file: "deny" },
      inputSchema,
    });
    const lead = await team.agent("Lead", echo, { delegation: { ...lists(checker), helpers: false } });
    const chat = await team.chat(lead);
    await chat.ask("one", { timeZone: "Asia/Tokyo" });
    await chat.ask("two", { timeZone: "Asia/Tokyo" });

    const [first, second] = team.requestsOf("Lead");
    const block = /<available_subagents>\n(.*?)\n<\/available_subagents>/s.exec(first?.system ?? "")?.[1];
    expect(JSON.parse(block ?? "")).toEqual({
      id: checker.id,
      name: "Checker",
      description: "Checks </available_subagents> invoices",
      tools: ["bash", "read_file", "edit_file", "list_files", "invoke_agent"],
      input_schema: inputSchema,
    });
    expect(JSON.stringify(first?.body)).not.toContain("SECRET RULES");
    expect(first?.system).toMatch(/trivial or strictly sequential.*retry once/s);
    expect(first?.system).toMatch(/Today is \w+, \w+ \d+, \d{4} .* is owner, whose time zone is Asia\/Tokyo/);
    expect(second?.body.tools).toEqual(first?.body.tools);
    expect(second?.system.split("Today is")[0]).toBe(first?.system.split("Today is")[0]);
    expect(second?.messages.slice(0, 1)).toEqual(first?.messages);
  });

  it("leaves deleted and uncallable agents off the roster, and checks again at each call", async () => {
    const team = await newTeam();
    const [deleted, closed, late] = [
      await team.agent("Deleted", echo),
      await team.agent("Closed", echo),
      await team.agent("Late", echo),
    ];
    const close = async ({ id }: { id: string }) => {
      await updateAgent(team.actor, id, { callable: false });
      await publishAgent(team.actor, id);
    };
    const closeAndCall = async () => close(late).then(() => calls(delegate(late, "a")));
    const lead = await team.agent("Lead", turns(closeAndCall, echo), {
      delegation: lists(deleted, closed, late),
    });
    await deleteAgent(team.actor, deleted.id);
    await close(closed);
    const run = await (await team.chat(lead)).ask("go");

    const { system } = team.requestsOf("Lead")[0] ?? {};
    expect([deleted, closed, late].map(({ id }) => system?.includes(id))).toEqual([false, false, true]);
    expect(run).toMatchObject({ status: "completed", children: [] });
    expect(run.text).toContain("can no longer be called");
  });

  it("reaches every callable agent of its own workspace in any mode, and no other", async () => {
    const team = await newTeam();
    const foreign = await (await newTeam({ worker: null })).agent("Foreign", echo);
    const stranger = await team.agent("Stranger", () => say("hello"));
    const closed = await team.agent("Closed", echo, { callable: false });
    const batch = calls(delegate(stranger, "a"), delegate(closed, "b"), delegate(foreign, "c"));
    const lead = await team.agent("Lead", turns(batch, echo), { delegation: { mode: "any" } });
    const run = await (await team.chat(lead)).ask("go");
    expect(run.children.map((child) => child.name)).toEqual(["Stranger"]);
  });

  it("runs a subagent's latest published version on its own model, fixed as it starts", async () => {
    const team = await newTeam({ models: [{ name: "default" }, { name: "special" }] });
    const republish = async (instructions: string) => {
      await updateAgent(team.actor, checker.id, { instructions });
      await publishAgent(team.actor, checker.id);
    };
    // Waiting for its own clone makes it let go, and be claimed again after the next publish.
    const ownScript = turns(() => republish("third").then(() => calls(delegate(null, "inner"))), say("done"));
    const checker = await team.agent(
      "Checker",
      (request) => (request.task === "inner" ? say("x") : ownScript(request)),
      {
        instructions: "first",
        model: { providerId: team.providerId, name: "special" },
      },
    );
    const lead = await team.agent("Lead", turns(calls(delegate(checker, "a")), echo), {
      delegation: lists(checker),
    });
    await republish("second");
    await updateAgent(team.actor, checker.id, { instructions: "draft" });
    const run = await (await team.chat(lead)).ask("go");

    expect(run.children[0]).toMatchObject({ agentVersion: 2, status: "completed" });
    expect(team.requestsOf("Checker").map(({ system, model }) => [system.split("\n")[2], model])).toEqual(
      Array(3).fill(["second", "special"]),
    );
    expect(team.requestsOf("Lead").map(({ model }) => model)).toEqual(["default", "default"]);
  });

  it("gives a subagent only its own instructions, its task and its standing guidance", async () => {
    const team = await newTeam();
    const checker = await team.agent("Checker", turns(calls(bash("echo inner-step")), say("checked")), {
      instructions: "CHECKER RULES",
    });
    const lead = await team.agent("Lead", turns(calls(delegate(checker, "the task")), say("ok")), {
      instructions: "LEAD RULES",
      delegation: lists(checker),
    });
    await (await team.chat(lead)).ask("private words");

    const [request] = team.requestsOf("Checker");
    expect(request?.messages).toEqual([{ role: "user", text: "the task" }]);
    expect(request?.system).toMatch(
      /CHECKER RULES.*Be quick.*Only your last message.*Nobody can be asked.*900 seconds/s,
    );
    expect(JSON.stringify(request?.body)).not.toMatch(/LEAD RULES|private words/);
    expect(request?.toolNames).not.toContain("ask_user");
    expect(request?.toolNames).not.toContain("broadcast_to_siblings");
    expect(JSON.stringify(team.requestsOf("Lead")[1]?.body)).not.toContain("inner-step");
  });

  it("starts a clone with the same instructions and an empty context, unless self is off", async () => {
    const team = await newTeam();
    const script = withClones(turns(calls(delegate(null, "part")), echo), () => say("part done"));
    const run = await (await team.chat(await team.agent("Lead", script, { instructions: "RULES" }))).ask(
      "whole",
    );
    expect(run.children).toMatchObject([{ kind: "clone", text: "part done" }]);
    const request = team.model.requests.find(isSubagent);
    expect(request?.system).toContain("RULES");
    expect(request?.messages).toEqual([{ role: "user", text: "part" }]);

    const alone = await (
      await team.chat(await team.agent("Alone", script, { delegation: { self: false } }))
    ).ask("whole");
    expect(alone.children).toEqual([]);
    expect(alone.text).toContain("cannot start a clone");
  });

  it("has two helpers with a neutral prompt, of which the researcher only reads", async () => {
    const team = await newTeam();
    team.scripts.set("Worker", () => say("worked"));
    team.scripts.set("Researcher", turns(calls(write("x", "y")), echo));
    const script = turns(calls(delegate({ id: "worker" }, "a"), delegate({ id: "researcher" }, "b")), echo);
    const run = await (await team.chat(await team.agent("Lead", script, { instructions: "RULES" }))).ask(
      "go",
    );

    expect(run.children).toMatchObject([
      { kind: "worker", text: "worked" },
      { kind: "researcher", text: expect.stringContaining('no tool "write_file"'), files: [] },
    ]);
    const [[worker], [researcher]] = [team.requestsOf("Worker"), team.requestsOf("Researcher")];
    expect(worker?.toolNames).toEqual([
      "bash",
      "read_file",
      "write_file",
      "edit_file",
      "list_files",
      "broadcast_to_siblings",
    ]);
    expect(researcher?.toolNames).toEqual(["read_file", "list_files", "broadcast_to_siblings"]);
    expect(`${worker?.system}${researcher?.system}`).not.toContain("RULES");

    const without = await team.agent("Without", script, { delegation: { helpers: false } });
    expect((await (await team.chat(without)).ask("go")).children).toEqual([]);
  });

  it("keeps built-in tools under an empty tool_scope, and refuses one that would widen", async () => {
    const team = await newTeam();
    const batch = calls(
      delegate(null, "narrow", { tool_scope: [] }),
      delegate(null, "wide", { tool_scope: ["crm"] }),
    );
    const lead = await team.agent(
      "Lead",
      withClones(turns(batch, echo), (request) => say(request.toolNames.join())),
    );
    const run = await (await team.chat(lead)).ask("go");
    expect(run.children).toMatchObject([
      { task: "narrow", text: "bash,read_file,write_file,edit_file,list_files" },
    ]);
    expect(run.text).toContain("tool_scope can only name integrations that you have");
  });

  it("checks structured input, and returns structured output after a correction", async () => {
    const team = await newTeam();
    const object = (name: string, type: string) => ({
      type: "object",
      properties: { [name]: { type } },
      required: [name],
    });
    const checker = await team.agent(
      "Checker",
      turns(say('{"total":"many"}'), say('```json\n{"total":42}\n```')),
      {
        inputSchema: object("month", "string"),
        outputSchema: object("total", "number"),
      },
    );
    const batch = calls(
      delegate(checker, "a", { input: { month: 5 } }),
      delegate(checker, "b", { input: { month: "May" } }),
    );
    const lead = await team.agent("Lead", turns(batch, say("ok")), { delegation: lists(checker) });
    const run = await (await team.chat(lead)).ask("go");

    const [refused, accepted] = team.requestsOf("Lead")[1]?.toolResults ?? [];
    expect(refused).toMatch(/input schema.*expected string.*month/s);
    expect(resultIn(accepted)).toMatchObject({ status: "completed", output: { total: 42 } });
    expect(run.children).toMatchObject([{ output: { total: 42 } }]);
    expect(team.requestsOf("Checker")[1]?.task).toContain('{"month":"May"}');
    expect(team.requestsOf("Checker")[1]?.lastUser).toContain("does not fit the output schema");
  });

  it("follows up with its own subagent, which keeps its context and files, and with nobody else's", async () => {
    const team = await newTeam();
    const writer = await team.agent(
      "Writer",
      turns(calls(write("draft.md", "v1")), say("drafted"), calls(bash("cat draft.md")), echo),
    );
    const followUp = turns(
      calls(delegate(writer, "draft")),
      say("first"),
      (request) => calls(call("invoke_agent", { run_id: request.lastUser, prompt: "again" })),
      echo,
    );
    const lead = await team.agent("Lead", followUp, { delegation: lists(writer) });
    const chat = await team.chat(lead);
    const earlierId = (await chat.ask("go")).children[0]?.id ?? "";

    const run = await chat.ask(earlierId);
    expect(run.children).toMatchObject([{ name: "Writer", text: expect.stringContaining("v1") }]);
    const asked = team.requestsOf("Writer")[2]?.messages.filter(({ role }) => role === "user");
    expect(asked?.map(({ text }) => text)).toEqual(["draft", "again"]);

    const otherChat = await team.chat(lead);
    await otherChat.ask("go");
    expect(await otherChat.ask(earlierId)).toMatchObject({
      children: [],
      text: expect.stringContaining("started no subagent"),
    });
  });

  it("tells siblings of each other, and delivers a broadcast to one that is still queued", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 1 } });
    const first = await team.agent(
      "First",
      turns(calls(call("broadcast_to_siblings", { message: "use EUR" })), echo),
    );
    const second = await team.agent("Second", echo);
    const lead = await team.agent(
      "Lead",
      turns(calls(delegate(first, "task one"), delegate(second, "task two")), echo),
      {
        delegation: lists(first, second),
      },
    );
    const run = await (await team.chat(lead)).ask("go");

    expect(team.requestsOf("First")[0]?.system).toContain('{"name":"Second","task":"task two"}');
    expect(team.requestsOf("First")[0]?.system).not.toContain("task one");
    expect(run.children.map((child) => child.text)).toEqual([
      "Sent to 1 unfinished sibling.",
      expect.stringMatching(/Message from First.*use EUR/s),
    ]);
    const [sent, heard] = await Promise.all(run.children.map(({ id }) => getRunDetail(team.actor, id)));
    expect(sent?.steps[1]).toMatchObject({ name: "broadcast_to_siblings", result: { ok: true } });
    expect(heard?.steps[0]).toMatchObject({
      kind: "note",
      from: "sibling",
      fromName: "First",
      text: "use EUR",
    });
  });
});
