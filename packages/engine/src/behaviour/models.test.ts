import { gate, QUEUE_BACKENDS, type Script, steps } from "@retinue/testing";
import { deleteProvider } from "@retinue/workspace";
import { describe, expect, it } from "vitest";
import { stopRun } from "../index.ts";
import { bash, calls, delegate, echo, isSubagent, say, turns, withClones } from "./rig/script.ts";
import { useEngine } from "./rig/team.ts";

const OVERFLOW = {
  status: 400,
  body: { error: { code: "context_length_exceeded", message: "maximum context length" } },
};
const limited = (seconds: number) => ({ status: 429, headers: { "retry-after": String(seconds) } });

describe("model faults and long chats", () => {
  const newTeam = useEngine();

  it("retries a cut stream and a server error, with one ledger row each and no trace of the partial text", async () => {
    const team = await newTeam();
    const cut = {
      frames: [{ choices: [{ index: 0, delta: { content: "partial" } }] }],
      end: "close" as const,
    };
    const chat = await team.chat(await team.agent("Lead", steps([cut, { status: 500 }, say("whole")])));
    expect(await chat.ask("go")).toMatchObject({ status: "completed", text: "whole" });

    expect(chat.all("attempt.ended")).toMatchObject([
      { outcome: "failed", text: "", fault: { code: "cut_stream" }, retryAt: expect.any(String) },
      { outcome: "failed", fault: { code: "server_error" } },
      { outcome: "reply", text: "whole" },
    ]);
    expect(team.model.requests[2]?.messages).toEqual([{ role: "user", text: "go" }]);
    const { workspaceId, services } = team.actor;
    expect(await services.db.prisma.attempt.count({ where: { workspaceId } })).toBe(3);
  });

  it("names the provider for a wrong key, keeps the message, and works when it is sent again", async () => {
    const team = await newTeam();
    const chat = await team.chat(await team.agent("Lead", steps([{ status: 401 }, echo])));
    expect(await chat.ask("keep me")).toMatchObject({
      status: "error",
      reason: expect.stringMatching(/Scripted.*key/),
    });
    const { messageId, text } = await chat.event("message.created");
    expect((await chat.ask(text, { replaces: messageId })).text).toBe("keep me");
  });

  it("says what to do when no model is connected", async () => {
    const team = await newTeam();
    const chat = await team.chat(await team.agent("Lead", echo));
    await deleteProvider(team.actor, team.providerId);
    expect(await chat.ask("hi")).toMatchObject({
      status: "error",
      reasonCode: "no_model",
      reason: expect.stringContaining("Models"),
    });
  });

  it("waits out a long Retry-After without holding the worker, and can be stopped meanwhile", async () => {
    const team = await newTeam({ concurrency: 1 });
    const chat = await team.chat(await team.agent("Lead", () => limited(300)));
    const runId = await chat.send("go");
    await chat.reaches("Lead", "waiting");
    const { retryAt, at } = await chat.event("attempt.ended");
    expect(Date.parse(retryAt ?? "") - Date.parse(at)).toBeGreaterThanOrEqual(300_000);
    expect(chat.all("run.status").at(-1)).toMatchObject({ waitingOn: "delay" });

    const other = await newTeam({ worker: null });
    expect((await (await other.chat(await other.agent("Other", echo))).ask("free")).text).toBe("free");
    await stopRun(team.actor, runId);
    expect((await chat.ended(runId)).status).toBe("cancelled");
  });

  it("goes over to the fallback model when the first cannot answer, and stays there", async () => {
    const team = await newTeam({ models: [{ name: "first" }, { name: "spare" }] });
    const script: Script = (request) =>
      request.model === "first" ? { status: 404 } : turns(calls(bash("true")), say("rescued"))(request);
    const lead = await team.agent("Lead", script, {
      fallbackModel: { providerId: team.providerId, name: "spare" },
    });
    expect((await (await team.chat(lead)).ask("go")).text).toBe("rescued");
    expect(team.model.requests.map(({ model }) => model)).toEqual(["first", "spare", "spare"]);
  });

  it("sends the agent's model settings, and an uploaded image only to a model that can see", async () => {
    const team = await newTeam({
      models: [
        { name: "seeing", vision: true },
        { name: "blind", vision: false },
      ],
    });
    const png = Buffer.from(
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
      "base64",
    );
    for (const name of ["seeing", "blind"]) {
      const agent = await team.agent(name, () => say("ok"), {
        model: { providerId: team.providerId, name },
        modelSettings: { temperature: 0.2 },
      });
      await (await team.chat(agent)).ask("look", { fileIds: [await team.upload("dot.PNG", png)] });
    }
    const [seeing, blind] = team.model.requests;
    expect(JSON.stringify(seeing?.body)).toContain(`data:image/png;base64,${png.toString("base64")}`);
    expect(JSON.stringify(blind?.body)).not.toContain("base64");
    expect(blind?.lastUser).toMatch(/image/i);
    expect(seeing?.body.temperature).toBe(0.2);
  });

  it("summarises old turns after an overflow, retries once, and keeps the files", async () => {
    const team = await newTeam();
    team.scripts.set("Summary", () => say("They like blue."));
    const chat = await team.chat(
      await team.agent(
        "Lead",
        steps([say("noted ".repeat(500)), OVERFLOW, calls(bash("cat a.txt")), echo, OVERFLOW, OVERFLOW]),
      ),
    );
    await chat.ask("I like blue", { fileIds: [await team.upload("a.txt", "still here")] });

    expect((await chat.ask("what now?")).text).toContain("still here");
    expect(team.requestsOf("Summary")[0]?.task).toContain("I like blue");
    const sent = JSON.stringify(team.requestsOf("Lead")[2]?.messages);
    expect(sent).toMatch(/They like blue.*what now\?/);
    expect(sent).not.toContain("noted");
    expect(await chat.ask("and now?")).toMatchObject({ status: "error", reasonCode: "model_failure" });
    expect(JSON.stringify(chat.events)).not.toContain("They like blue");
  });

  it("summarises before a known context window is full", async () => {
    const team = await newTeam({ models: [{ name: "small", contextTokens: 6000 }] });
    team.scripts.set("Summary", () => say("Much was said."));
    const chat = await team.chat(await team.agent("Lead", () => say("word ".repeat(1500))));
    for (const text of ["one", "two", "three", "four", "five"]) await chat.ask(text);
    expect(team.requestsOf("Summary").length).toBeGreaterThan(0);
    expect(Math.max(...team.model.requests.map(({ body }) => JSON.stringify(body).length))).toBeLessThan(
      6000 * 4,
    );
  });

  it("goes on after a message, or several reports, that alone were too long for the model", async () => {
    const team = await newTeam();
    const small =
      (script: Script): Script =>
      (request) =>
        JSON.stringify(request.body).length > 32_000 ? OVERFLOW : script(request);
    team.scripts.set(
      "Summary",
      small(() => say("gist")),
    );
    const opened = gate();
    const start = calls(...["a", "b", "c"].map((task) => delegate(null, task, { background: true })));
    const root = small(async ({ lastUser, toolResults }) => {
      if (lastUser === "start" && toolResults.length === 0) return start;
      if (lastUser === "start") await opened;
      return say("fine");
    });
    const chat = await team.chat(
      await team.agent(
        "Lead",
        withClones(root, () => say("x".repeat(15_000))),
      ),
    );

    expect(await chat.ask("y".repeat(40_000))).toMatchObject({
      status: "error",
      reasonCode: "model_failure",
    });
    expect((await chat.ask("shorter")).text).toBe("fine");
    await chat.send("start");
    await chat.until(
      () =>
        chat.all("run.status").filter((event) => event.parentRunId && event.status === "completed").length ===
        3,
    );
    opened.open();
    await chat.idle();
    expect(chat.all("run.status").at(-1)).toMatchObject({ status: "completed", text: "fine" });
  });
});

describe.each(QUEUE_BACKENDS)("what the bus carries, on %s", (backend) => {
  const newTeam = useEngine(backend);

  it("holds back other runs on the same key after a 429", async () => {
    const team = await newTeam({ tier: { parallelPerChat: 1 } });
    const lead = await team.agent(
      "Lead",
      withClones(turns(calls(delegate(null, "a"), delegate(null, "b"))), () => limited(50)),
    );
    const chat = await team.chat(lead);
    await chat.send("go");
    await chat.until(
      () => chat.all("run.status").filter(({ waitingOn }) => waitingOn === "delay").length === 2,
    );
    expect(team.model.requests.filter(isSubagent)).toHaveLength(1);
  });

  it("gives a stream that opens in mid-answer the whole text, with no gap or repeat, before the final status", async () => {
    const team = await newTeam();
    const [opened, rest] = [gate(), gate()];
    const words = async function* () {
      yield "one ";
      await opened;
      yield "two ";
      await rest;
      yield "three";
    };
    const chat = await team.chat(await team.agent("Lead", () => ({ text: words() })));
    const runId = await chat.send("go");
    await chat.until(() => chat.liveText(runId) === "one ");
    const [reloaded, resumed] = [
      team.watch(chat.id),
      team.watch(chat.id, (await chat.event("attempt.started")).id),
    ];
    opened.open();
    const views = [chat, reloaded, resumed];
    for (const view of views) await view.until(() => view.liveText(runId) === "one two ");
    rest.open();

    for (const view of views) {
      await view.ended(runId);
      expect(view.liveText(runId)).toBe("one two three");
      expect(view.events.findLastIndex(({ type }) => type === "text.delta")).toBeLessThan(
        view.events.findLastIndex(({ type }) => type === "run.status"),
      );
    }
    const replay = team.watch(chat.id);
    await replay.idle();
    expect(replay.events).toEqual(chat.events.filter((event) => "id" in event));
  });
});
