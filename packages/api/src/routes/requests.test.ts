import { createHash } from "node:crypto";
import { type SentRequest, WHOLE_WORKSPACE } from "@retinue/contracts";
import { flushRequests } from "@retinue/engine";
import type { Script, ScriptedRequest } from "@retinue/testing/model";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { testApi } from "../test-api.ts";
import { calling, refused } from "../test-team.ts";

const call = (name: string, args: object) => ({ name, arguments: args });

/** Each agent makes the calls that its latest message lists after "Do ", and then answers. */
async function setUp() {
  const received: ScriptedRequest[] = [];
  const script: Script = (request) => {
    received.push(request);
    const { lastUser, toolResults, body } = request;
    if (request.system.startsWith("You condense")) return { text: "The gist." };
    if (lastUser === "Refuse")
      return { status: 400, body: { error: { message: "The request was not understood." } } };
    if (lastUser === "Overflow" && !request.task.includes("The gist."))
      return { status: 400, body: { error: { code: "context_length_exceeded", message: "Too long." } } };
    if (body.temperature === 0.7)
      return { status: 400, body: { error: { message: "Unsupported parameter: 'temperature'." } } };
    const calls = /^Do (.*)/.exec(lastUser)?.[1];
    return calls && toolResults.length === 0 ? { calls: JSON.parse(calls) } : { text: "Done." };
  };
  const api = await testApi(script, { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true" });
  const { prisma } = api.services.db;
  const { workspaceId } = api.owner.actor;
  type Person = Pick<typeof api.owner, "client" | "idle">;
  return {
    api,
    prisma,
    workspaceId,
    received,
    async say({ client, idle }: Person, id: string, text: string, more: object = {}) {
      const { runId } = await client.conversations.send({ id, text, ...more });
      await idle(id);
      await flushRequests(api.services);
      return runId;
    },
    attempts: (where: { conversationId: string } | { runId: string }) =>
      prisma.attempt.findMany({
        where: { workspaceId, ...where },
        orderBy: [{ startedAt: "asc" }, { id: "asc" }],
      }),
  };
}

const doing = (...calls: object[]) => `Do ${JSON.stringify(calls)}`;

function kept(request: SentRequest | undefined) {
  if (request?.status !== "kept") throw new Error(`The request is ${request?.status}.`);
  return request;
}

test("a model call opens to the body that its server received, which is stored once and goes with its chat", async () => {
  const { api, prisma, workspaceId, received, say, attempts } = await setUp();
  const { owner } = api;
  const { client } = owner;
  const requestsOf = async (conversationId: string) =>
    Promise.all((await attempts({ conversationId })).map(({ id }) => client.requests.get({ id })));
  const bodiesOf = async (chat: string) => (await requestsOf(chat)).map((request) => kept(request).body);
  const takeReceived = () => received.splice(0).map(({ body }) => body);
  const piecesOf = async (conversationId: string) =>
    (await prisma.requestPiece.findMany({ where: { workspaceId, conversationId } })).map(({ text }) => text);

  // An edited agent, a replaced message, a summary and a failure.
  const agentId = await owner.published({ name: "Lead", instructions: "First wording 😀" });
  const { id: chat } = await client.conversations.create({ agentId });
  await say(owner, chat, `An early "message" \\ ${"x".repeat(3000)}`);
  await client.agents.update({ id: agentId, instructions: "Second wording" });
  await client.agents.publish({ id: agentId });
  await say(owner, chat, "A slip");
  const { items } = await client.conversations.messages({ id: chat });
  await say(owner, chat, "Mended", { replaces: items.findLast(({ role }) => role === "user")?.id });
  await say(owner, chat, "Overflow");
  await say(owner, chat, "Refuse");
  expect((await attempts({ conversationId: chat })).map(({ outcome }) => outcome).join(" ")).toBe(
    "reply reply reply failed reply reply failed",
  );
  const baseUrl = `http://${received[0]?.headers.host}/v1`;
  expect(await bodiesOf(chat)).toEqual(takeReceived());
  // Once as a turn, although four requests had it, and once as quoted for the summary.
  expect((await piecesOf(chat)).filter((text) => text.includes("An early"))).toHaveLength(2);

  // A strict profile, an image, and a setting that the server refuses.
  const provider = await client.providers.create({
    kind: "mistral",
    name: "Strict",
    baseUrl,
    apiKey: "the-secret-key",
    models: [{ name: "strict" }],
  });
  const strict = await owner.chat({
    name: "Strict",
    model: { providerId: provider.id, name: "strict" },
    modelSettings: { temperature: 0.7, maxOutputTokens: 50 },
  });
  const image = await owner.upload("scan.png", "the bytes of an image");
  await say(owner, strict, doing(call("write_file", { path: "a.txt", content: "a" })), {
    fileIds: [image.id],
  });
  const base64 = Buffer.from("the bytes of an image").toString("base64");
  const hash = createHash("sha256").update("the bytes of an image").digest("hex");
  const [refusedForm, ...accepted] = takeReceived();
  expect(refusedForm).toMatchObject({ temperature: 0.7 });
  expect(accepted[0]).not.toHaveProperty("stream_options");
  expect(JSON.stringify(accepted)).toContain(base64);
  expect(await bodiesOf(strict)).toEqual(
    JSON.parse(
      JSON.stringify(accepted).replaceAll(`data:image/png;base64,${base64}`, `image/png;sha256=${hash}`),
    ),
  );
  const strictRequests = await requestsOf(strict);
  expect(strictRequests).toMatchObject([{ adaptations: ["temperature"], withheld: [] }, { adaptations: [] }]);
  expect(JSON.stringify(strictRequests)).not.toContain("the-secret-key");

  // Clones share their instructions and their tools.
  const team = await owner.chat({ name: "Team", instructions: `The one rule. ${"y".repeat(5000)}` });
  const clones = Array.from({ length: 15 }, (_, part) => call("invoke_agent", { prompt: `Part ${part}` }));
  await say(owner, team, doing(...clones));
  const sent = takeReceived();
  expect(sent).toHaveLength(17);
  expect(await bodiesOf(team)).toEqual(expect.arrayContaining(sent));
  const pieces = await piecesOf(team);
  expect(pieces.filter((text) => text.includes("The one rule."))).toHaveLength(1);
  expect(pieces.filter((text) => text.includes('"name":"write_file"'))).toHaveLength(2);

  await client.conversations.delete({ id: team });
  expect(await piecesOf(team)).toEqual([]);
  expect(await prisma.sentRequest.count({ where: { workspaceId, conversationId: team } })).toBe(0);

  // A request that cannot be stored costs neither its run nor the next request.
  const unlucky = await owner.chat({ name: "Unlucky" });
  await prisma.$executeRaw`ALTER TABLE "SentRequest" ADD CONSTRAINT refuses CHECK (false) NOT VALID`;
  const runId = await say(owner, unlucky, "One");
  await prisma.$executeRaw`ALTER TABLE "SentRequest" DROP CONSTRAINT refuses`;
  expect(await client.runs.get({ id: runId })).toMatchObject({ status: "completed" });
  await prisma.attempt.updateMany({ where: { workspaceId, runId }, data: { endedAt: new Date(0) } });
  await say(owner, unlucky, "Two");
  const [lost, next] = await requestsOf(unlucky);
  expect(lost).toEqual({ status: "not_kept" });
  expect(kept(next).body).toEqual(takeReceived().at(-1));
});

test("each person sees of a run what their role and the workspace's setting allow", async () => {
  const { api, prisma, workspaceId, say, attempts } = await setUp();
  const admin = api.owner;
  async function member(name: string) {
    const { actor, apiKey } = await createTestMember(api.services, workspaceId, { role: "member", name });
    return { ...api.caller({ authorization: `Bearer ${apiKey}` }), id: actor.userId };
  }
  const user = await member("Test User");
  const leadEditor = await member("Test Lead Editor");
  const checkerEditor = await member("Test Checker Editor");
  const { apiKey } = await admin.client.keys.create({ name: "Service", service: true });
  const service = api.caller({ authorization: `Bearer ${apiKey}` });
  type Person = typeof service;
  const people = { user, leadEditor, checkerEditor, admin, service };

  async function agent(editor: Person, config: Parameters<Person["published"]>[0]) {
    const id = await editor.published({ instructions: "Secret rule", ...config });
    await editor.client.sharing.update({ id, changes: [{ subjectId: WHOLE_WORKSPACE, role: "user" }] });
    return id;
  }
  const callable = { callable: true, description: "Checks" };
  const checker = await agent(checkerEditor, { name: "Checker", ...callable });
  // Only an editor can attach it.
  const setLeadEditors = (role: "editor" | null) =>
    checkerEditor.client.sharing.update({ id: checker, changes: [{ subjectId: leadEditor.id, role }] });
  await setLeadEditors("editor");
  const lead = await agent(leadEditor, { name: "Lead", ...calling(checker) });
  await setLeadEditors(null);

  async function requestOf({ client }: Person, runId: string) {
    const [attempt] = await attempts({ runId });
    return client.requests.get({ id: attempt?.id ?? "" });
  }
  /** Those who see the run, each with what is withheld from its first request. */
  async function whoSees(runId: string) {
    const seen: Record<string, string> = {};
    for (const [name, person] of Object.entries(people)) {
      const { status } = await person.call(`GET /runs/${runId}`);
      if (status !== 200) {
        await expect(requestOf(person, runId)).rejects.toMatchObject(refused("not_found", "model call"));
        continue;
      }
      const { withheld, body } = kept(await requestOf(person, runId));
      seen[name] = withheld.join(" ") || "nothing";
      if (withheld.includes("instructions")) expect(Object.keys(body)).toEqual(["model", "messages"]);
      expect(JSON.stringify(body).includes('"role":"system"')).toBe(!withheld.includes("instructions"));
    }
    return seen;
  }
  async function whoOpens(fileId: string | undefined) {
    const names = [];
    for (const [name, { call }] of Object.entries(people)) {
      const download = await call(`GET /files/${fileId}/content`);
      await download.arrayBuffer();
      expect((await call(`GET /files/${fileId}/preview`)).status).toBe(download.status);
      if (download.ok) names.push(name);
    }
    return names;
  }
  const newChat = async (agentId: string) => (await user.client.conversations.create({ agentId })).id;
  const onlyItsPerson = { user: "instructions" };

  const old = await newChat(lead);
  const oldUpload = await user.upload("old.txt", "old");
  const before = await say(user, old, "Said in private", { fileIds: [oldUpload.id] });
  expect(await whoSees(before)).toEqual(onlyItsPerson);

  await expect(leadEditor.client.workspace.update({ editorsSeeRuns: true })).rejects.toMatchObject(
    refused("forbidden"),
  );
  const turnedOn = await admin.client.workspace.update({ editorsSeeRuns: true });
  expect(await admin.client.workspace.update({ editorsSeeRuns: true })).toEqual(turnedOn);

  // What was said before stays closed, also where a later request repeats it.
  const after = await say(user, old, "Said in the open");
  expect(await whoSees(before)).toEqual(onlyItsPerson);
  expect(await whoSees(after)).toEqual({ ...onlyItsPerson, leadEditor: "messages" });
  expect(JSON.stringify(await requestOf(leadEditor, after))).not.toContain("Said in private");
  expect(await whoOpens(oldUpload.id)).toEqual(["user"]);

  const chat = await newChat(lead);
  const given = await user.upload("given.txt", "given");
  const held = await user.upload("held.txt", "held");
  const checking = doing(
    call("write_file", { path: "found.txt", content: "found" }),
    call("invoke_agent", { prompt: "Inner task" }),
  );
  const root = await say(
    user,
    chat,
    doing(
      call("invoke_agent", { agent_id: checker, prompt: checking, artifacts: ["given.txt"] }),
      call("invoke_agent", { agent_id: "worker", prompt: "Sibling task" }),
    ),
    { fileIds: [given.id, held.id] },
  );
  const [child, helper] = (await user.client.runs.get({ id: root })).children;
  const [clone] = child?.children ?? [];
  if (!child || !helper || !clone) throw new Error("The team did not run.");
  expect(await whoSees(root)).toEqual({ ...onlyItsPerson, leadEditor: "nothing" });
  expect(await whoSees(helper.id)).toEqual({ ...onlyItsPerson, leadEditor: "siblings" });
  expect(await whoSees(child.id)).toEqual({ ...onlyItsPerson, checkerEditor: "siblings" });
  expect(await whoSees(clone.id)).toEqual({ ...onlyItsPerson, checkerEditor: "nothing" });
  expect(JSON.stringify(await requestOf(checkerEditor, child.id))).not.toContain("Sibling task");
  expect((await leadEditor.client.runs.get({ id: root })).children[0]).toMatchObject({
    task: checking,
    text: "Done.",
    children: [{ withheld: true, task: "", text: "", status: "completed", usage: clone.usage }],
  });

  const passed = await prisma.file.findFirst({
    where: { workspaceId, conversationId: chat, name: "given.txt" },
  });
  expect(await whoOpens(held.id)).toEqual(["user", "leadEditor"]);
  expect(await whoOpens(passed?.id)).toEqual(["user", "leadEditor", "checkerEditor"]);
  expect(await whoOpens(child.files[0]?.id)).toEqual(["user", "leadEditor", "checkerEditor"]);

  // An editor reads runs, and neither the chat nor acts in it.
  for (const route of [
    `GET /conversations/${chat}`,
    `GET /conversations/${chat}/events`,
    `POST /conversations/${chat}/messages`,
    `POST /runs/${child.id}/messages`,
    `POST /runs/${child.id}/cancel`,
  ]) {
    const json = route.endsWith("messages") ? { text: "Hello" } : undefined;
    expect((await checkerEditor.call(route, { json })).status, route).toBe(404);
  }

  // A turn that went to another agent is not this one's editors' to read.
  const addressed = await say(user, chat, "For the checker", { agentId: checker });
  expect(await whoSees(addressed)).toEqual({ ...onlyItsPerson, checkerEditor: "messages" });

  // Work on a message from before the setting stays closed, however late it starts.
  const message = { where: { workspaceId, runId: root } };
  const { createdAt } = await prisma.message.findFirstOrThrow(message);
  await prisma.message.updateMany({ ...message, data: { createdAt: new Date(0) } });
  expect(await whoSees(child.id)).toEqual(onlyItsPerson);
  await prisma.message.updateMany({ ...message, data: { createdAt } });

  // A prompt lists what the chat's person may call, which may be private.
  await user.published({ name: "Private Agent", ...callable });
  const open = await agent(leadEditor, { name: "Open", delegation: { mode: "any" } });
  const listing = await say(user, await newChat(open), "Hello");
  expect(await whoSees(listing)).toEqual({ ...onlyItsPerson, leadEditor: "subagents" });
  const listed = JSON.stringify(await requestOf(leadEditor, listing));
  expect([listed.includes("Checker"), listed.includes("Private Agent")]).toEqual([true, false]);

  const builder = await say(user, (await user.client.builder.start({})).id, "Hello");
  expect(await whoSees(builder)).toEqual(onlyItsPerson);
  const tryOut = await leadEditor.client.conversations.create({ agentId: lead, draft: true });
  expect(await whoSees(await say(leadEditor, tryOut.id, "Hello"))).toEqual({ leadEditor: "nothing" });

  await admin.client.workspace.update({ editorsSeeRuns: false });
  expect(await whoSees(root)).toEqual(onlyItsPerson);
  expect(await whoOpens(held.id)).toEqual(["user"]);
  await admin.client.workspace.update({ editorsSeeRuns: true });
  expect(await whoSees(root)).toEqual(onlyItsPerson);
  const audited = await admin.client.audit.list({ action: "workspace.changed" });
  expect(audited.items.map(({ details }) => details.editorsSeeRuns)).toEqual([true, false, true]);

  // Sharing opens the steps to every person, and the instructions to nobody new.
  await user.client.conversations.update({ id: chat, shared: true });
  const readers = { ...onlyItsPerson, leadEditor: "instructions", admin: "instructions" };
  expect(await whoSees(child.id)).toEqual({ ...readers, checkerEditor: "nothing" });
  await checkerEditor.client.agents.delete({ id: checker });
  expect(await whoSees(child.id)).toEqual({ ...readers, checkerEditor: "instructions" });
});
