import { type Comparison, hasEnded, type NewRerun } from "@retinue/contracts";
import { flushRequests } from "@retinue/engine";
import type { Script } from "@retinue/testing";
import { deleteExpiredChats } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { testApi } from "../test-api.ts";
import { calling, refused } from "../test-team.ts";
import { passGrace, priceModels } from "./admin/rig.ts";

type Request = Parameters<Script>[0];

const bash = (command: string) => ({ name: "bash", arguments: { command } });
const invoke = (agent_id: string, prompt: string, more = {}) => ({
  name: "invoke_agent",
  arguments: { agent_id, prompt, ...more },
});
const LOOK = "cat rows.csv /mnt/chat/*; sha256sum _parent_conversation.json; echo same > same.txt";

const SCRIPTS: Record<string, Script> = {
  Lead({ lastUser, toolResults }) {
    if (toolResults.length > 0) return { text: "All done." };
    const earlier = /^Follow up (\w+)/.exec(lastUser)?.[1];
    if (earlier)
      return { calls: [{ name: "invoke_agent", arguments: { run_id: earlier, prompt: "Again" } }] };
    return {
      calls: [
        invoke("Adder", "Add up", { artifacts: ["rows.csv"] }),
        invoke("researcher", "Look around", { tool_scope: [] }),
        invoke("Middle", "Pass on"),
        invoke("Line", "Run the line"),
      ],
    };
  },
  Adder({ system, toolResults }) {
    const mended = system.includes("MENDED");
    if (toolResults.length > 0) return { text: JSON.stringify({ total: mended ? 5 : 4 }) };
    return { calls: [bash(`${LOOK}; echo ${mended} > total.txt; touch ${mended ? "new" : "old"}.txt`)] };
  },
  Middle({ lastUser, toolResults }) {
    if (lastUser.includes("<subagent_report>")) return { text: "Leaf has reported." };
    if (toolResults.length > 0) return { text: "Waiting." };
    return { calls: [invoke("Lead", "Back up"), invoke("Leaf", "Go down", { background: true })] };
  },
};

async function team() {
  const heard: Request[] = [];
  const nameIn = ({ system }: Request) => /^You are (\w+)/.exec(system)?.[1] ?? "";
  const api = await testApi((request) => {
    heard.push(request);
    return SCRIPTS[nameIn(request)]?.(request) ?? { text: "Found." };
  });
  await priceModels(api);
  const { client, published, upload, idle } = api.owner;
  const outputSchema = { type: "object", properties: { total: { type: "number" } }, required: ["total"] };
  const adder = await published({ name: "Adder", outputSchema });
  const leaf = await published({ name: "Leaf" });
  const line = await published({
    name: "Line",
    chain: { stages: [{ name: "Only", steps: [{ agentId: leaf, prompt: "Stage of {{message}}" }] }] },
  });
  const lead = await published({ name: "Lead" });
  const middle = await published({ name: "Middle", ...calling(lead, leaf) });
  const { agents } = calling(adder, middle, line).delegation;
  await client.agents.update({
    id: lead,
    delegation: { agents, helpers: true, timeoutSeconds: 77, maxDepth: 2 },
  });
  await client.agents.publish({ id: lead });
  await client.workspace.update({ editorsSeeRuns: true });

  const chat = (await client.conversations.create({ agentId: lead })).id;
  const fileIds = [(await upload("rows.csv", "2,3\n")).id, (await upload("notes.txt", "private notes\n")).id];
  const { runId } = await client.conversations.send({ id: chat, text: "Close the books", fileIds });
  await expect
    .poll(async () => (await client.runs.get({ id: runId })).status, { timeout: 20_000 })
    .toBe("completed");
  await idle(chat);
  const root = await client.runs.get({ id: runId });

  /** Its comparison once it has ended, with the requests that were made meanwhile. */
  async function rerun(id: string, request: Partial<NewRerun> = {}, as = client) {
    heard.length = 0;
    const started = await as.reruns.start({ id, ...request });
    const read = (): Promise<Comparison> => as.reruns.compare({ id: started.runId });
    await expect.poll(async () => hasEnded((await read()).rerun.status), { timeout: 20_000 }).toBe(true);
    return { ...(await read()), heard: [...heard] };
  }
  async function member(role: "user" | "editor") {
    const { actor, apiKey } = await createTestMember(api.services, api.owner.actor.workspaceId, {
      role: "member",
      name: `Test ${role}`,
    });
    await client.sharing.update({ id: adder, changes: [{ subjectId: actor.userId, role }] });
    return api.caller({ authorization: `Bearer ${apiKey}` }).client;
  }
  return {
    ...{ api, client, chat, root, adder, heard, rerun, member },
    first: [...heard],
    runOf: (name: string) => root.children.find((run) => run.name === name)?.id ?? "",
    by: (name: string, requests: Request[]) => requests.filter((request) => nameIn(request) === name),
  };
}

/** All of a request but the ids of its calls, which are new each time. */
const essence = ({ model, system, messages, body }: Request) => ({
  model,
  system,
  messages,
  tools: body.tools,
});

test("a rerun is asked exactly what its original was, and nobody else runs", async () => {
  const { api, client, chat, root, heard, first, rerun, runOf, by } = await team();

  const adder = await rerun(runOf("Adder"));
  expect(adder.heard.map(essence)).toEqual(by("Adder", first).map(essence));
  expect(adder.heard[0]?.system).toMatch(/77 seconds.*JSON Schema.*<siblings>/s);
  expect(adder.heard[1]?.toolResults[0]).toMatch(/2,3.*private notes.*[0-9a-f]{64}/s);
  expect(adder.rerun).toMatchObject({ output: { total: 4 }, steps: [{ name: "bash", outcome: "done" }] });
  expect(adder.files.map(({ change }) => change)).toEqual(["same", "same", "same"]);
  expect(await client.conversations.get({ id: adder.conversationId })).toMatchObject({ purpose: "test" });
  expect((await rerun(adder.rerun.id)).heard.map(essence)).toEqual(adder.heard.map(essence));

  const helper = await rerun(runOf("Researcher"));
  expect(helper.heard.map(essence)).toEqual(by("Researcher", first).map(essence));
  expect(helper).toMatchObject({ name: "Researcher", kind: "researcher" });

  // Its caller stays out of reach, its own subagent is as deep as it was, and it waits for that one's report.
  const middle = await rerun(runOf("Middle"));
  expect(by("Lead", middle.heard)).toEqual([]);
  expect(by("Middle", middle.heard)[1]?.toolResults[0]).toBe(by("Middle", first)[1]?.toolResults[0]);
  const leafAtDepth = first.filter(({ task }) => task === "Go down");
  expect(by("Leaf", middle.heard).map(essence)).toEqual(leafAtDepth.map(essence));
  expect(middle.rerun).toMatchObject({
    text: "Leaf has reported.",
    steps: [{ outcome: "failed" }, { outcome: "done" }],
  });
  for (const side of [middle.original, middle.rerun]) {
    const { costUsd, ...tokens } = (await client.runs.get({ id: side?.id ?? "" })).totalUsage;
    expect(side?.totalUsage).toEqual({ ...tokens, costUsd: expect.closeTo(costUsd ?? -1, 9) });
  }

  expect(await client.steps.detail({ id: runOf("Adder") })).toMatchObject({ output: { total: 4 } });
  expect(await client.steps.detail({ id: runOf("Line") })).toMatchObject({
    model: null,
    steps: [{ kind: "call", childRunId: expect.any(String) }, { about: "chain_answer" }],
    children: [{ name: "Leaf", text: "Found." }],
  });
  const chain = await rerun(runOf("Line"));
  expect(chain.heard.map(essence)).toEqual(first.filter(({ task }) => task.startsWith("Stage")).map(essence));
  const whole = await rerun(root.id);
  expect(whole.heard.slice(0, 1).map(essence)).toEqual(first.slice(0, 1).map(essence));
  expect(await client.runs.get({ id: root.id })).toEqual(root);

  heard.length = 0;
  const { runId } = await client.conversations.send({ id: chat, text: `Follow up ${runOf("Adder")}` });
  await api.owner.idle(chat);
  const followedUp = by("Adder", heard);
  const followUp = await rerun((await client.runs.get({ id: runId })).children[0]?.id ?? "");
  expect(followUp.heard[0]?.messages.length).toBeGreaterThan(3);
  expect(followUp.heard.map(essence)).toEqual(followedUp.map(essence));

  heard.length = 0;
  await client.conversations.send({ id: adder.conversationId, text: "Once more" });
  await api.owner.idle(adder.conversationId);
  expect(heard[0]?.system).toMatch(/as a subagent.*JSON Schema/s);
  const [message] = (await client.conversations.messages({ id: helper.conversationId })).items;
  await expect(
    client.conversations.send({ id: helper.conversationId, text: "Other", replaces: message?.id }),
  ).rejects.toMatchObject(refused("conflict", "rerun it from there"));
});

test("a rerun takes the draft, a model and a task, within the asker's rights, and outlives its original", async () => {
  const { api, client, chat, root, adder, first, rerun, runOf, by, member } = await team();
  const { prisma } = api.services.db;
  const where = { workspaceId: api.owner.actor.workspaceId };
  const id = runOf("Adder");
  await client.agents.update({ id: adder, instructions: "MENDED" });

  const model = { providerId: "instance", name: "unpriced" };
  const mended = await rerun(id, { draft: true, model, task: "Add all up" });
  expect(mended.heard[0]).toMatchObject({
    model: "unpriced",
    task: expect.stringMatching(/^Add all up\n\n<files>.*rows/s),
  });
  expect(mended.rerun).toMatchObject({
    output: { total: 5 },
    models: ["unpriced"],
    totalUsage: { costUsd: null },
  });
  expect((await client.steps.detail({ id: mended.rerun.id })).agentVersion).toBeLessThan(0);
  const citations = [{ id: "0k3f9a2c", title: "Rates", url: "https://example.com/", text: "4%" }];
  await prisma.run.updateMany({ where: { ...where, id }, data: { text: "Four [cite:0k3f9a2c]", citations } });
  expect([
    (await client.reruns.compare({ id: mended.rerun.id })).original?.text,
    (await client.activity.calls({ id: adder })).items[0]?.content?.response,
    (await client.steps.detail({ id: root.id })).children[0]?.text,
  ]).toEqual(Array(3).fill("Four (https://example.com/)"));
  expect(mended.files.map(({ name, change }) => `${name} ${change}`)).toEqual([
    "new.txt added",
    "old.txt removed",
    "same.txt same",
    "total.txt changed",
  ]);
  expect((await client.reruns.source({ id })).earlier).toMatchObject([
    { runId: mended.rerun.id, model, taskEdited: true },
  ]);

  const [editor, user] = [await member("editor"), await member("user")];
  const edited = await rerun(id, {}, editor);
  expect(edited.withheld).toEqual(["parent_conversation", "chat_files", "siblings"]);
  expect(JSON.stringify(edited.heard.map(essence))).not.toMatch(/private notes|Look around|[0-9a-f]{64}/);
  expect(edited.heard[1]?.toolResults[0]).toContain("2,3");
  expect((await editor.reruns.source({ id })).earlier).toHaveLength(1);

  // What the chat's person copied into a rerun of their own is no more open there.
  const relayed = await rerun(mended.rerun.id, {}, editor);
  expect(relayed.withheld).toEqual(edited.withheld);
  expect(JSON.stringify(relayed.heard.map(essence))).not.toMatch(/private notes|Look around|[0-9a-f]{64}/);
  const second = await client.conversations.send({ id: mended.conversationId, text: "And again" });
  await api.owner.idle(mended.conversationId);
  const copied = await editor.steps.detail({ id: (await rerun(second.runId)).rerun.id });
  await flushRequests(api.services);
  expect(await editor.requests.get({ id: copied.steps[0]?.id ?? "" })).toMatchObject({
    withheld: expect.arrayContaining(["messages"]),
  });

  const chats = await prisma.conversation.count({ where });
  const refuses = (
    request: Parameters<typeof client.reruns.start>[0],
    code: string,
    words: string,
    as = client,
  ) => expect(as.reruns.start(request)).rejects.toMatchObject(refused(code, words));
  await refuses({ id }, "not_found", "run", user);
  await client.conversations.update({ id: chat, shared: true });
  await refuses({ id, draft: true }, "forbidden", "", user);
  await refuses({ id: root.id }, "not_found", "not shared with you", user);
  await refuses({ id, model: { ...model, name: "other" } }, "invalid_input", "allowed models");
  await refuses({ id: runOf("Line"), model }, "invalid_input", "no model of its own");
  await refuses({ id, task: " \n" }, "invalid_input", "Write a task");
  await client.agents.update({
    id: adder,
    inputSchema: { type: "object", properties: { month: { type: "string" } }, required: ["month"] },
  });
  await refuses({ id, draft: true }, "invalid_input", "input schema");
  expect(await prisma.conversation.count({ where })).toBe(chats);

  await client.agents.update({ id: adder, inputSchema: null, approvals: { bash: "ask" } });
  const held = await client.reruns.start({ id, draft: true });
  const pending = async () => (await client.approvals.list({ status: "pending" })).items;
  await expect.poll(pending).toMatchObject([{ runId: held.runId, tool: "bash" }]);
  await client.conversations.delete({ id: chat });
  await passGrace(api);
  await deleteExpiredChats(api.services);
  expect(await prisma.cleanup.count({ where })).toBe(0);
  await client.approvals.decide({ id: (await pending())[0]?.id ?? "", decision: "approve" });
  const alone = { original: null, rerun: { status: "completed", output: { total: 5 } } };
  await expect.poll(() => client.reruns.compare({ id: held.runId })).toMatchObject(alone);
  expect((await rerun(held.runId)).heard.map(essence)).toEqual(by("Adder", first).map(essence));

  await api.worker?.stop();
  const unread = await client.conversations.send({ id: mended.conversationId, text: "Never read" });
  await refuses({ id: unread.runId }, "conflict", "not read its task yet");
  await client.runs.cancel({ id: unread.runId });
  await refuses({ id: unread.runId }, "conflict", "before it read its task");
  await client.agents.unpublish({ id: adder });
  await refuses({ id: held.runId }, "not_published", "publish it first");
  await client.agents.delete({ id: adder });
  await refuses({ id: held.runId, draft: true }, "not_found", "deleted");
});
