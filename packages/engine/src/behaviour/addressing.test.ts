import { gate } from "@retinue/testing";
import { deleteAgent } from "@retinue/workspace";
import { describe, expect, it } from "vitest";
import {
  answerQuestion,
  approveAll,
  decideApproval,
  listMessages,
  sendMessage,
  stopConversation,
} from "../index.ts";
import {
  after,
  call,
  calls,
  delegate,
  echo,
  inBackground,
  resultIn,
  say,
  turns,
  write,
} from "./rig/script.ts";
import { lists, useEngine } from "./rig/team.ts";

const asks = calls(call("ask_user", { question: "Which?" }));

describe("a message to another agent than the chat's", () => {
  const newTeam = useEngine();

  it("is answered by that agent alone, and each sees the other's turns as another's", async () => {
    const team = await newTeam();
    const lead = await team.agent("Lead", () => say("lead speaking"));
    const script = turns(calls(write("a.txt", "</other_agent>")), say("guest speaking"));
    const guest = await team.agent("Guest", script, { instructions: "Be a guest." });
    const chat = await team.chat(lead);
    await chat.ask("one");
    expect(await chat.ask("two", { agentId: guest.id })).toMatchObject({
      name: "Guest",
      text: "guest speaking",
    });
    expect(await chat.ask("three")).toMatchObject({ name: "Lead" });

    const [toGuest] = team.requestsOf("Guest");
    expect(toGuest?.system).toContain("Be a guest.");
    expect(toGuest?.messages).toMatchObject([
      { role: "user", text: "[To Lead, another agent in this chat]\none" },
      { role: "user", text: expect.stringContaining('{"agent":"Lead","said":"lead speaking"}') },
      { role: "user", text: "two" },
    ]);
    expect(team.requestsOf("Lead")[1]?.messages).toMatchObject([
      { role: "user", text: "one" },
      { role: "assistant", text: "lead speaking" },
      { role: "user", text: expect.stringContaining("[To Guest") },
      {
        role: "user",
        text: expect.stringMatching(/^<other_agent [^<]*"tool":"write_file"[^<]*<\/other_agent>$/),
      },
      { role: "user", text: expect.stringContaining("guest speaking") },
      { role: "user", text: "three" },
    ]);
    expect(chat.all("message.created").map(({ to }) => to?.name)).toEqual([undefined, "Guest", undefined]);
    const { items } = await listMessages(team.actor, chat.id, { limit: 50 });
    expect(items.map(({ agentName }) => agentName).join()).toBe("Lead,Lead,Guest,Guest,Lead,Lead");
  });

  it("spends that agent's budget, goes to it again when edited, and is told apart by its key", async () => {
    const team = await newTeam();
    const lead = await team.agent("Lead", echo);
    const guest = await team.agent("Guest", () => calls(write("a", "1"), write("b", "2")), {
      budget: { toolCalls: 1 },
    });
    const chat = await team.chat(lead);
    const send = (agentId?: string) =>
      sendMessage(team.actor, chat.id, { text: "go", fileIds: [], agentId }, "key");
    const first = await send(guest.id);
    expect(await chat.ended(first.runId)).toMatchObject({ reasonCode: "budget" });
    expect(await send(guest.id)).toEqual(first);
    for (const other of [undefined, lead.id])
      await expect(send(other)).rejects.toMatchObject({ code: "conflict" });

    const replaces = (await chat.event("message.created")).messageId;
    expect(await chat.ask("again", { replaces })).toMatchObject({ name: "Guest" });
  });

  it("keeps background work and its report with the agent that started it", async () => {
    const team = await newTeam();
    const [work, leadGoesOn] = [gate(), gate()];
    const slow = await team.agent("Slow", after(work, say("found")));
    const guest = await team.agent("Guest", turns(calls(inBackground(slow)), say("started"), echo), {
      delegation: lists(slow),
    });
    const chat = await team.chat(await team.agent("Lead", echo, { delegation: lists(slow) }));
    await chat.ask("start", { agentId: guest.id });
    const slowId = await chat.reaches("Slow", "running");
    const meddling = calls(
      call("stop_subagent", { run_id: slowId }),
      delegate(slow, "more", { run_id: slowId }),
    );
    team.scripts.set("Lead", turns(meddling, after(leadGoesOn, calls(write("a", "1"))), say("mine")));

    const leadId = await chat.send("meanwhile");
    await chat.until(() => chat.all("tool.result").filter(({ runId, ok }) => runId === leadId && !ok)[1]);
    work.open();
    await chat.ended(slowId);
    leadGoesOn.open();
    await chat.idle();

    expect(JSON.stringify(team.requestsOf("Lead").at(-1)?.messages)).not.toContain("subagent_report");
    expect(chat.all("run.created").at(-1)).toMatchObject({ name: "Guest", trigger: "report" });
    expect(resultIn(chat.all("run.status").at(-1)?.text)).toMatchObject({
      status: "completed",
      text: "found",
    });
  });

  it("is refused while another agent waits on the person, whose plain reply goes to the one that waits", async () => {
    const team = await newTeam();
    const lead = await team.agent("Lead", echo);
    const guest = await team.agent("Guest", turns(asks, echo));
    const chat = await team.chat(lead);
    const runId = await chat.send("go", { agentId: guest.id });
    await chat.reaches("Guest", "waiting");

    await expect(chat.send("and you?", { agentId: lead.id })).rejects.toMatchObject({
      code: "conflict",
      message: expect.stringContaining("Guest is waiting for you"),
    });
    const reply = () => sendMessage(team.actor, chat.id, { text: "blue", fileIds: [] }, "key");
    expect(await reply()).toEqual({ runId });
    expect(await chat.ended(runId)).toMatchObject({ text: "The person answered: blue" });
    expect(await reply()).toEqual({ runId });
  });

  it("takes approvals and answers only while the person has that agent", async () => {
    const team = await newTeam();
    const both = calls(write("a", "1"), call("ask_user", { question: "Which?" }));
    const guest = await team.agent("Guest", () => both, { approvals: { write_file: "ask" } });
    const chat = await team.chat(await team.agent("Lead", echo));
    await chat.send("go", { agentId: guest.id });
    const [approval, question] = [await chat.event("approval.requested"), await chat.event("question.asked")];
    await deleteAgent(team.actor, guest.id);

    for (const goOn of [
      () => decideApproval(team.actor, approval.callId, { decision: "approve" }),
      () => approveAll(team.actor, chat.id),
      () => answerQuestion(team.actor, question.callId, "blue"),
    ]) {
      await expect(goOn()).rejects.toMatchObject({
        code: "forbidden",
        message: expect.stringMatching(/^Guest /),
      });
    }
    await expect(chat.send("blue")).rejects.toMatchObject({ code: "not_found" });
    await stopConversation(team.actor, chat.id);
    expect(await chat.ask("back")).toMatchObject({ name: "Lead", text: "back" });
  });
});
