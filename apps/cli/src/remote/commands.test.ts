import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { testApi } from "@retinue/api/testing";
import { gate, type Script } from "@retinue/testing";
import { runRetinue } from "@retinue/testing/instance";
import { createWorkspace } from "@retinue/workspace";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { CHECKOUT } from "../checkout.ts";
import { json, plain, table } from "./output.ts";
import { saveFile } from "./run/files.ts";
import { answerOf } from "./run/waits.ts";

const LONG_ANSWER = "A line of the answer.\n".repeat(20_000);
const NOTE = "See `retinue runs`.";
const report = { name: "write_file", arguments: { path: "report.txt", content: NOTE } };

async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "retinue-remote-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function servedApi(script: Script) {
  const api = await testApi(script);
  const requests: string[] = [];
  const handle = getRequestListener(api.handle, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    requests.push(`${request.headers.host}${request.url}`);
    void handle(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = z.object({ port: z.number() }).parse(server.address());
  const { apiKey } = await createWorkspace(api.services, {
    name: "Finance",
    ownerEmail: "finance@example.com",
    tierId: "pro",
  });
  return { server, requests, port, apiKey, ...api.caller({ authorization: `Bearer ${apiKey}` }) };
}

test("a person logs in, runs a team, decides, stops and tests it from the command line", async () => {
  const background = gate();
  const { server, requests, port, apiKey, client, published } = await servedApi(
    async ({ task, toolResults, messages, signal }) => {
      if (task === "Break") return { status: 400, body: { error: { message: "Refused" } } };
      if (task === "Hello") return { text: "Good morning" };
      if (task === "- Save") return { calls: [report] };
      if (task === "Hang") await once(signal, "abort");
      if (task.startsWith("Write")) {
        if (toolResults.length === 0) return { calls: [report] };
        await background;
        return { text: "Written" };
      }
      if (messages.length === 1)
        return { calls: [{ name: "invoke_agent", arguments: { prompt: "Write", background: true } }] };
      return { text: toolResults.length > 0 ? "\u001b]0;title\u0007\u001b[2JStarted" : LONG_ANSWER };
    },
  );
  const id = await published({
    name: "Lead",
    delegation: { background: true },
    approvals: { write_file: "ask" },
  });
  const folder = await scratchFolder();
  const env = { HOME: folder, XDG_CONFIG_HOME: join(folder, "config"), INIT_CWD: folder };
  const retinue = (...args: string[]) => runRetinue(args, env);
  const launch = ["apps/cli/src/launch.js", "apps/cli/src/main.ts"];
  const login = (input: string) =>
    execa(process.execPath, [...launch, "login", "--url", `http://127.0.0.1:${port}/agents`], {
      cwd: CHECKOUT,
      env,
      extendEnv: false,
      input,
      reject: false,
    });

  const [good, bad] = await Promise.all([login(`${apiKey}\r\n`), login("rtn_wrong")]);
  expect(bad).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("does not accept this key") });
  const [, loginFile = ""] = /Logged in to Finance .* The key is in (.*)\.$/.exec(good.stderr) ?? [];
  expect((await stat(loginFile)).mode & 0o777).toBe(0o600);

  await writeFile(join(folder, "report.txt"), "old");
  await writeFile(join(folder, "März.csv"), "a,b\n");
  const review = retinue("run", "lead", "Review", "--file", "März.csv");
  const [, approvalId = ""] = await review.waitFor(/retinue approvals approve (\S+)`/);
  server.closeAllConnections();
  const approved = await retinue("approvals", "approve", approvalId).ended;
  expect(approved.stdout).toMatch(/wants to use write_file: approved\.\n$/);
  background.open();
  const reviewed = await review.ended;
  expect(reviewed.exitCode, reviewed.stderr).toBe(0);
  expect(reviewed.stdout.trimEnd()).toBe(`Started\n\n${LONG_ANSWER}`.trimEnd());
  expect(reviewed.stderr.match(/started: Write/g)).toHaveLength(1);
  expect(reviewed.stderr).toContain(`wants to use write_file: ${JSON.stringify(report.arguments)}`);
  expect(requests).toContainEqual(expect.stringMatching(/events\?after=[1-9]/));
  expect(reviewed.stderr).toContain(`Saved ${join(folder, "report (2).txt")}`);
  const [, chatId = ""] = /\/chat\/(\w+)/.exec(reviewed.stderr) ?? [];
  const [sent] = (await client.conversations.messages({ id: chatId })).items;
  expect(sent?.files).toMatchObject([{ name: "März.csv", size: 4 }]);
  expect(await readFile(join(folder, "report.txt"), "utf8")).toBe("old");
  expect(await readFile(join(folder, "report (2).txt"), "utf8")).toBe(NOTE);

  await client.routing.addCase({ id, message: "Hello", callsNobody: true });
  await client.routing.addCase({ id, message: "Review", callsNobody: true });
  const hanging = retinue("run", "Lead", "Hang", "--json");
  const [broken, left, tested, elsewhere] = await Promise.all([
    retinue("run", id, "Break", "--json").ended,
    retinue("run", "Lead", "--when-asked", "exit", "--", "- Save").ended,
    retinue("test", "Lead", "--tries", "1").ended,
    retinue("agents", "--url", `http://localhost:${port}`).ended,
    hanging.waitFor(/Lead: started/).then(() => hanging.kill("SIGINT")),
  ]);
  const stopped = await hanging.ended;
  expect([broken, left, tested, elsewhere, stopped].map(({ exitCode }) => exitCode)).toEqual([
    2, 5, 2, 1, 130,
  ]);
  expect(JSON.parse(broken.stdout)).toMatchObject({ status: "error", reasonCode: "model_failure" });
  expect(JSON.parse(stopped.stdout)).toMatchObject({ status: "cancelled" });
  expect(tested.stdout).toMatch(/PASS +1\/1 +Hello\nFAIL +0\/1 +Review\n/);
  expect(elsewhere.stderr).toContain("You are not logged in to http://localhost");
  expect(requests.filter((request) => request.startsWith("localhost"))).toEqual([]);

  const { stdout } = await retinue("runs").ended;
  const statuses = [...stdout.matchAll(/^\S+ +([a-z]+) /gm)].map(([, status]) => status);
  expect(statuses.sort()).toEqual(["cancelled", "completed", "completed", "error", "waiting"]);
});

test("a script can tell a denial, a stop from elsewhere and each outcome of a test", async () => {
  const { port, apiKey, client, published } = await servedApi(async ({ task, toolResults, signal }) => {
    if (task === "Break") return { status: 400, body: { error: { message: "Refused" } } };
    if (task === "Hang") await once(signal, "abort");
    if (task === "Save" && toolResults.length === 0) return { calls: [report] };
    return { text: JSON.stringify(toolResults) };
  });
  const env = {
    INIT_CWD: await scratchFolder(),
    RETINUE_URL: `http://127.0.0.1:${port}`,
    RETINUE_API_KEY: apiKey,
  };
  const retinue = (...args: string[]) => runRetinue(args, env);
  await published({ name: "Lead", approvals: { write_file: "ask" } });

  async function denied() {
    const saving = retinue("run", "Lead", "Save");
    const [, id = ""] = await saving.waitFor(/retinue approvals approve (\S+)`/);
    const { stdout } = await retinue("approvals", "deny", id, "--reason", "Not today").ended;
    expect(stdout).toBe("Lead wants to use write_file: denied.\n");
    return saving.ended;
  }
  async function stoppedElsewhere() {
    const hanging = retinue("run", "Lead", "Hang");
    const [, id = ""] = await hanging.waitFor(/\/chat\/(\w+).*Lead: started/s);
    await client.conversations.cancel({ id });
    return hanging.ended;
  }
  async function tested(message: string) {
    const id = await published({ name: message });
    await client.routing.addCase({ id, message, callsNobody: true });
    return retinue("test", id, "--tries", "1").ended;
  }

  expect(await Promise.all([denied(), stoppedElsewhere(), tested("Hello"), tested("Break")])).toMatchObject([
    { exitCode: 0, stdout: expect.stringContaining("Not today") },
    { exitCode: 4, stderr: expect.stringContaining("Lead: cancelled") },
    { exitCode: 0, stdout: expect.stringMatching(/^PASS +1\/1 +Hello\n/) },
    { exitCode: 3, stdout: expect.stringMatching(/^ERROR +0\/1 +Break\n/) },
  ]);
  expect(await readdir(env.INIT_CWD)).toEqual([]);
});

test("a file's name cannot lead out of the folder, through a link or to a dotfile", async () => {
  const root = await scratchFolder();
  const [folder, outside] = [join(root, "here"), join(root, "outside")];
  await Promise.all([mkdir(folder), mkdir(outside)]);
  await symlink(outside, join(folder, "linked"));
  await symlink(join(outside, "new.txt"), join(folder, "dangling.txt"));
  const names = ["../outside/a.txt", "linked/b.txt", "dangling.txt", ".git/config", "\u001b[0m../c", ".."];
  const saved = [];
  for (const name of names) saved.push(relative(folder, await saveFile(folder, name, "text")));
  expect(saved).toEqual([
    "outside/a.txt",
    "linked (2)/b.txt",
    "dangling (2).txt",
    "_.git/config",
    "c",
    "file",
  ]);
  expect(await readdir(outside)).toEqual([]);
});

test("control characters are dropped from text, and escaped in JSON", () => {
  const text = "a\u001b[31mb\r\b\u0090\u202e\u001b\u0007\n\tc";
  expect(plain(text)).toBe("ab\n\tc");
  expect(json(text)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(json(text))).toBe(text);
});

test("a table's columns line up beside wide characters", () => {
  expect(table(["NAME", "ID"], [["請求書", "1"]])).toBe("NAME    ID\n請求書  1");
});

test("numbers pick a question's options, unless they are options themselves", () => {
  expect(answerOf("1, 3", { options: ["Red", "Green", "Blue"], multiple: true })).toBe("Red; Blue");
  expect(answerOf("2", { options: ["2", "4"], multiple: false })).toBe("2");
  expect(answerOf("7", { options: ["Red"], multiple: false })).toBe("7");
});

test("a team is pulled and pushed from where the person stands, and never through a link", async () => {
  const { port, apiKey, client } = await servedApi(() => ({ text: "Unused" }));
  const { id } = await client.agents.create({ name: "C# Reviewer" });
  await client.agents.create({ name: "C++ Reviewer" });
  const [folder, outside] = [await scratchFolder(), await scratchFolder()];
  const env = { INIT_CWD: folder, RETINUE_URL: `http://127.0.0.1:${port}`, RETINUE_API_KEY: apiKey };
  const retinue = (...args: string[]) => runRetinue(args, env).ended;
  const paths = (await client.teams.export()).files.map(({ path }) => path);
  const alone = await Promise.all(
    (await client.agents.list({})).items.map(({ id }) => client.teams.exportAgent({ id })),
  );
  expect(alone.flatMap(({ files }) => files.map(({ path }) => path)).sort()).toEqual([...paths].sort());

  expect(await retinue("pull", "team", "--agent", "C# Reviewer")).toMatchObject({ exitCode: 0 });
  const [name = ""] = await readdir(join(folder, "team/agents"));
  const path = join(folder, "team/agents", name);
  await writeFile(path, `${await readFile(path, "utf8")}\nBe kind.\n`);
  expect(await retinue("push", "team")).toMatchObject({ exitCode: 0 });
  expect(await client.agents.get({ id })).toMatchObject({ instructions: "Be kind." });

  await rm(path);
  await symlink(join(outside, "theirs.md"), path);
  expect(await retinue("pull", "team")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("is a link"),
  });
  expect(await readdir(outside)).toEqual([]);
});
