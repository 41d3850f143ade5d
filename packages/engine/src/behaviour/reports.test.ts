import { LIMITS } from "@retinue/contracts";
import { gate, type Script } from "@retinue/testing";
import { describe, expect, it } from "vitest";
import { stopRun } from "../index.ts";
import {
  after,
  bash,
  call,
  calls,
  delegate,
  echo,
  inBackground,
  resultIn,
  say,
  stall,
  turns,
  write,
} from "./rig/script.ts";
import { lists, useEngine } from "./rig/team.ts";

const makes = (name: string) => turns(calls(write(name, "made")), say(`made ${name}`));

describe("results that could go missing", () => {
  const newTeam = useEngine();

  it("answers a report that arrived during another report's turn that failed", async () => {
    const team = await newTeam();
    const [started, turnBegan, secondEnded] = [gate(), gate(), gate()];
    const first = await team.agent("First", after(started, say("first")));
    const second = await team.agent("Second", after(turnBegan, makes("b.txt")));
    const onReport: Script = async ({ lastUser }) => {
      if (lastUser.includes("b.txt")) return say("got it");
      turnBegan.open();
      await secondEnded;
      return { status: 401 };
    };
    const script = turns(calls(inBackground(first), inBackground(second)), say("started"), onReport);
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(first, second) }));
    await chat.ask("go");
    started.open();
    await chat.reaches("Second", "completed");
    secondEnded.open();
    await chat.idle();
    expect(chat.all("run.status").at(-1)).toMatchObject({ text: "got it", files: [{ name: "b.txt" }] });
  });

  it("does not let one message's spent budget swallow another message's report", async () => {
    const team = await newTeam();
    const [writing, finishing] = [gate(), gate()];
    const dear = await team.agent("Dear", after(writing, { text: "dear", usage: { input: 500, output: 0 } }));
    const cheap = await team.agent("Cheap", after(writing, say("cheap result")));
    const hold: Script = (request) => {
      writing.open();
      return after(finishing, say("held"))(request);
    };
    const script = turns(
      calls(inBackground(dear)),
      say("one"),
      calls(inBackground(cheap)),
      say("two"),
      hold,
      echo,
    );
    const lead = await team.agent("Lead", script, {
      delegation: lists(dear, cheap),
      budget: { tokens: 200 },
    });
    const chat = await team.chat(lead);
    for (const text of ["one", "two"]) await chat.ask(text);
    await chat.send("three");
    await Promise.all([chat.reaches("Dear", "completed"), chat.reaches("Cheap", "completed")]);
    finishing.open();
    await chat.idle();

    const turnsAfter = chat
      .all("run.status")
      .filter((event) => !event.parentRunId && event.text !== undefined)
      .slice(3);
    expect(turnsAfter.map(({ status }) => status).sort()).toEqual(["completed", "error"]);
    expect(turnsAfter.find(({ status }) => status === "completed")?.text).toContain("cheap result");
  });

  it("attaches an earlier message's files again when the answer that had them is retried", async () => {
    const team = await newTeam();
    const [quick, slow] = [await team.agent("Quick", makes("a.txt")), await team.agent("Slow", stall(""))];
    const script = turns(calls(delegate(quick, "go"), delegate(slow, "go")), say("ok"));
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(quick, slow) }));
    await chat.send("one");
    await chat.reaches("Quick", "completed");
    await chat.ask("two");
    const retried = await chat.ask("two", { replaces: (await chat.event("message.created", 2)).messageId });
    expect(await team.download(retried.files)).toEqual({ "a.txt": "made" });
  });

  it("gives an agent that stops its subagent the partial text and files", async () => {
    const team = await newTeam();
    const child = await team.agent(
      "Child",
      turns({ text: "so far", calls: [write("a.txt", "part")] }, stall("")),
    );
    const stop: Script = ({ lastUser }) => calls(call("stop_agent", { run_id: lastUser }));
    const script = turns(calls(inBackground(child)), say("started"), stop, echo);
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(child) }));
    await chat.ask("go");
    const run = await chat.ask((await chat.event("tool.result")).runId);

    expect(resultIn(run.text)).toMatchObject({ status: "cancelled", text: "so far" });
    expect(await team.download(run.files)).toEqual({ "a.txt": "part" });
    await chat.idle();
    expect(chat.all("run.created")).toHaveLength(3);
  });

  it("refuses to follow up with a subagent that was stopped before it read its task", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 1 } });
    const opened = gate();
    const child = await team.agent("Child", after(opened, say("ok")));
    const followUp: Script = ({ toolResults }) =>
      calls(call("invoke_agent", { run_id: resultIn(toolResults[1]).run_id, prompt: "go on" }));
    const script = turns(calls(delegate(child, "a"), delegate(child, "b")), followUp, echo);
    const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(child) }));
    const runId = await chat.send("go");
    await stopRun(team.actor, (await chat.event("run.created", 3)).runId);
    opened.open();
    expect((await chat.ended(runId)).text).toContain("ended before it read its task");
  });

  it("puts large structured output in a file, not in the parent's context", async () => {
    const team = await newTeam();
    const output = JSON.stringify({ rows: "x".repeat(100_000) });
    const child = await team.agent("Child", () => say(output), { outputSchema: { type: "object" } });
    const measure: Script = ({ toolResults }) =>
      calls(bash(`wc -c < ${JSON.parse(toolResults[0] ?? "").output_file}`));
    const lead = await team.agent("Lead", turns(calls(delegate(child, "go")), measure, echo), {
      delegation: lists(child),
    });
    expect((await (await team.chat(lead)).ask("go")).text).toContain(String(output.length));
    expect(team.requestsOf("Lead")[1]?.toolResults[0]?.length).toBeLessThan(LIMITS.resultChars + 1000);
  });
});
