import { gate } from "@retinue/testing";
import { describe, expect, it } from "vitest";
import {
  answerQuestion,
  approveAll,
  decideApproval,
  getConversation,
  getRunDetail,
  listApprovals,
} from "../index.ts";
import { after, bash, call, calls, delegate, echo, say, stall, turns, write } from "./rig/script.ts";
import { lists, useEngine } from "./rig/team.ts";

const ASK = { approvals: { bash: "ask" } } as const;
const APPROVE = { decision: "approve" } as const;

describe("approvals and questions", () => {
  const newTeam = useEngine();

  it("shows a grandchild's approval in the root chat, and runs the call once after a restart and two approvals", async () => {
    const team = await newTeam({ worker: null });
    const first = await team.startMortalWorker();
    const leaf = await team.agent("Leaf", turns(calls(bash("echo ran >> log.txt; cat log.txt")), echo), ASK);
    const sibling = await team.agent("Sibling", () => say("went on"));
    const middle = await team.agent(
      "Middle",
      turns(calls(delegate(leaf, "a"), delegate(sibling, "b")), say("ok")),
      {
        delegation: lists(leaf, sibling),
      },
    );
    const chat = await team.chat(
      await team.agent("Lead", turns(calls(delegate(middle, "go")), say("ok")), {
        delegation: lists(middle),
      }),
    );
    const runId = await chat.send("go");
    await chat.reaches("Sibling", "completed");
    const { callId, path } = await chat.event("approval.requested");

    expect(path).toEqual(["Lead", "Middle", "Leaf"]);
    expect((await listApprovals(team.actor, { status: "pending", limit: 50 })).items).toMatchObject([
      { id: callId, tool: "bash", path },
    ]);
    expect(await getConversation(team.actor, chat.id)).toMatchObject({ waitingOnYou: true });
    await first.kill();
    await Promise.all([
      decideApproval(team.actor, callId, APPROVE),
      decideApproval(team.actor, callId, APPROVE),
    ]);
    await team.startWorker();

    const run = await chat.ended(runId);
    await decideApproval(team.actor, callId, APPROVE);
    expect(await team.download(run.files)).toEqual({ "log.txt": "ran\n" });
    expect(run.children[0]?.children[0]?.text).toContain("ran");
    await expect(decideApproval(team.actor, callId, { decision: "deny" })).rejects.toMatchObject({
      code: "conflict",
    });
  });

  it("runs an approved call while the rest of its batch still waits", async () => {
    const team = await newTeam();
    const child = await team.agent("Child", stall("busy"));
    const lead = await team.agent("Lead", turns(calls(delegate(child, "go"), bash("echo now"))), {
      ...ASK,
      delegation: lists(child),
    });
    const chat = await team.chat(lead);
    await chat.send("go");
    await chat.reaches("Lead", "waiting");
    await decideApproval(team.actor, (await chat.event("approval.requested")).callId, APPROVE);
    expect((await chat.event("tool.result")).text).toContain("now");
  });

  it("runs edited arguments and says so, and refuses ones that do not fit the tool", async () => {
    const team = await newTeam();
    const chat = await team.chat(await team.agent("Lead", turns(calls(bash("echo original")), echo), ASK));
    const runId = await chat.send("go");
    const { callId } = await chat.event("approval.requested");
    await expect(
      decideApproval(team.actor, callId, { ...APPROVE, arguments: { comand: "x" } }),
    ).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("command"),
    });
    await decideApproval(team.actor, callId, { ...APPROVE, arguments: { command: "echo edit''ed" } });

    const { text } = await chat.ended(runId);
    expect(text).toMatch(/changed the arguments.*edited/s);
    expect(text).not.toContain("original");
  });

  it("tells the model of a denial with its reason, and of an expiry as an expiry", async () => {
    const team = await newTeam();
    const chat = await team.chat(
      await team.agent("Lead", turns(calls(bash("touch a"), bash("touch b")), echo), ASK),
    );
    const runId = await chat.send("go");
    await chat.event("approval.requested", 2);
    const [pending] = (await listApprovals(team.actor, { limit: 1 })).items;
    expect(Date.parse(pending?.expiresAt ?? "") - Date.parse(pending?.createdAt ?? "")).toBe(
      7 * 24 * 3600 * 1000,
    );
    await decideApproval(team.actor, (await chat.event("approval.requested")).callId, {
      decision: "deny",
      reason: "not today",
    });
    await team.expireWaits();

    expect((await chat.ended(runId)).files).toEqual([]);
    const [denied, expired] = team.model.requests[1]?.toolResults ?? [];
    expect(denied).toMatch(/denied.*not today/);
    expect(expired).toContain("expired");
    expect(expired).not.toContain("denied");
  });

  it("approves all that wait, and stops asking about a tool that is allowed for this chat only", async () => {
    const team = await newTeam();
    const script = turns(
      calls(bash("true"), bash("true")),
      calls(bash("true"), bash("true")),
      calls(bash("true")),
      say("done"),
    );
    const lead = await team.agent("Lead", script, ASK);
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    await chat.event("approval.requested", 2);
    expect(await approveAll(team.actor, chat.id)).toBe(2);
    await decideApproval(team.actor, (await chat.event("approval.requested", 4)).callId, {
      ...APPROVE,
      allowForChat: true,
    });

    expect((await chat.ended(runId)).text).toBe("done");
    expect(chat.all("approval.requested")).toHaveLength(4);
    const other = await team.chat(lead);
    await other.send("go");
    expect((await other.event("approval.requested")).tool).toBe("bash");
  });

  it("does not offer or run a tool that is denied", async () => {
    const team = await newTeam();
    const lead = await team.agent("Lead", turns(calls(write("a", "b")), echo), {
      approvals: { write_file: "deny" },
    });
    expect(await (await team.chat(lead)).ask("go")).toMatchObject({
      files: [],
      text: expect.stringContaining("no tool"),
    });
    expect(team.model.requests[0]?.toolNames).not.toContain("write_file");
  });

  it("takes a message as the answer to the root's question, or as the denial of its approval", async () => {
    const team = await newTeam();
    const script = turns(
      calls(call("ask_user", { question: "Which?", options: ["A", "B"] })),
      calls(bash("touch x")),
      say("fine"),
    );
    const chat = await team.chat(await team.agent("Lead", script, ASK));
    const runId = await chat.send("go");
    expect(await chat.event("question.asked")).toMatchObject({ question: "Which?", options: ["A", "B"] });
    expect(await chat.send("B", { fileIds: [await team.upload("b.txt", "b")] })).toBe(runId);
    await chat.event("approval.requested");
    expect(await chat.send("no, too risky")).toBe(runId);

    expect(await chat.ended(runId)).toMatchObject({ text: "fine", files: [] });
    expect(team.model.requests.map(({ toolResults }) => toolResults[0])).toEqual([
      undefined,
      expect.stringMatching(/answered: B.*\/home\/user\/b.txt/s),
      expect.stringMatching(/denied.*no, too risky/),
    ]);
    const { steps } = await getRunDetail(team.actor, runId);
    expect(steps.filter(({ kind }) => kind === "call")).toMatchObject([
      { question: { status: "answered", answer: "B", files: [{ name: "b.txt" }] } },
      { approval: { status: "denied", reason: "no, too risky" } },
    ]);
  });

  it("lets a subagent ask only if it opted in", async () => {
    const team = await newTeam();
    const ask = turns(calls(call("ask_user", { question: "Currency?" })), echo);
    const [silent, asking] = [
      await team.agent("Silent", ask),
      await team.agent("Asking", ask, { askAsSubagent: true }),
    ];
    const lead = await team.agent(
      "Lead",
      turns(calls(delegate(silent, "a"), delegate(asking, "b")), say("ok")),
      {
        delegation: lists(silent, asking),
      },
    );
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    const { callId, path } = await chat.event("question.asked");
    await answerQuestion(team.actor, callId, "EUR");

    expect(path).toEqual(["Lead", "Asking"]);
    expect((await chat.ended(runId)).children.map(({ text }) => text)).toEqual([
      expect.stringContaining('no tool "ask_user"'),
      "The person answered: EUR",
    ]);
  });

  it("shares nothing between two chats whose model emits the same call id", async () => {
    const team = await newTeam();
    const lead = await team.agent(
      "Lead",
      turns(({ task }) => ({ calls: [{ ...bash(`echo ${task}`), id: "call_1" }] }), echo),
      ASK,
    );
    const [first, second] = [await team.chat(lead), await team.chat(lead)];
    const [firstId, secondId] = [await first.send("one"), await second.send("two")];
    await second.reaches("Lead", "waiting");
    await decideApproval(team.actor, (await first.event("approval.requested")).callId, APPROVE);

    expect((await first.ended(firstId)).text).toContain("one");
    expect(second.statusOf(secondId)).toBe("waiting");
    await decideApproval(team.actor, (await second.event("approval.requested")).callId, APPROVE);
    expect((await second.ended(secondId)).text).toContain("two");
  });

  it("waits for a delegation that was approved as for any other, whatever the person does meanwhile", async () => {
    const team = await newTeam();
    const opened = gate();
    const child = await team.agent("Child", after(opened, say("result")));
    const lead = await team.agent("Lead", turns(calls(delegate(child, "go")), say("sure"), echo), {
      approvals: { invoke_agent: "ask" },
      delegation: lists(child),
    });
    const chat = await team.chat(lead);
    const runId = await chat.send("go");
    const { callId } = await chat.event("approval.requested");
    await decideApproval(team.actor, callId, APPROVE);
    await chat.reaches("Child", "running");
    await decideApproval(team.actor, callId, APPROVE);

    expect((await listApprovals(team.actor, { limit: 50 })).items).toMatchObject([{ status: "approved" }]);
    expect(await getConversation(team.actor, chat.id)).toMatchObject({ waitingOnYou: false });
    expect((await chat.ask("meanwhile")).text).toBe("sure");
    opened.open();
    await chat.idle();
    expect((await chat.ended(runId)).children).toMatchObject([{ status: "completed" }]);
    expect(chat.all("run.status").at(-1)?.text).toContain("result");
  });

  it("starts an approved call beside a command that is still running", async () => {
    const team = await newTeam();
    const batch = calls(bash("until [ -e go.txt ]; do sleep 0.05; done; echo saw it"), write("go.txt", "x"));
    const chat = await team.chat(
      await team.agent("Lead", turns(batch, echo), { approvals: { write_file: "ask" } }),
    );
    const runId = await chat.send("go");
    await decideApproval(team.actor, (await chat.event("approval.requested")).callId, APPROVE);
    expect((await chat.ended(runId)).text).toContain("saw it");
  });
});
