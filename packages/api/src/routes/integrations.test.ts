import { LIMITS, WHOLE_WORKSPACE } from "@retinue/contracts";
import type { Script } from "@retinue/testing";
import { type McpTool, referenceCommand, startMcpServer } from "@retinue/testing/mcp";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, onTestFinished, test } from "vitest";
import { testApi } from "../test-api.ts";
import { calling, refused } from "../test-team.ts";

type Call = { name: string; arguments: object };

const orders = (calls: Call[]) => `CALLS${JSON.stringify(calls)}END`;
const call = (name: string, given: object = {}): Call => ({ name, arguments: given });
const delegate = (calls: Call[], more: object) => call("invoke_agent", { prompt: orders(calls), ...more });

/** Makes the calls that its task lists. It answers with their results, or else with its integrations' tools. */
const script: Script = ({ task, toolNames, toolResults }) => {
  const calls: Call[] = JSON.parse(/CALLS(.*)END/.exec(task)?.[1] ?? "[]");
  if (calls.length > 0 && toolResults.length === 0) return { calls };
  return { text: toolResults.join("\n") || `Tools: ${toolNames.filter((name) => name.includes("__"))}.` };
};

/** `beforeReply` runs when the tools have been offered, and before the model answers. */
async function rig(beforeReply?: () => Promise<void>) {
  const api = await testApi(
    async (request) => {
      await beforeReply?.();
      return script(request);
    },
    { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true" },
  );
  const { owner, services } = api;
  const { workspaceId } = owner.actor;

  /** Starts a server and adds it. `attached` gives an agent all its tools. */
  async function add(name: string, tools: McpTool[]) {
    const server = await startMcpServer({ tools });
    onTestFinished(() => server.close());
    const { id, tools: listed } = await owner.client.integrations.create({ name, address: server.url });
    return { ...server, id, attached: { id, tools: listed.map((tool) => tool.name) } };
  }

  async function ask(
    agentId: string,
    calls: Call[] = [],
    { client, idle }: Pick<typeof owner, "client" | "idle"> = owner,
  ) {
    const { id } = await client.conversations.create({ agentId });
    const { runId } = await client.conversations.send({ id, text: orders(calls) });
    const pending = async () => (await client.approvals.list({ status: "pending" })).items;
    return {
      async approval() {
        await expect.poll(pending).toHaveLength(1);
        const [approval] = await pending();
        if (!approval) throw new Error("The approval is gone.");
        return approval;
      },
      async end() {
        await idle(id);
        const run = await client.runs.get({ id: runId });
        const events = await services.db.prisma.event.findMany({
          where: { workspaceId, conversationId: id, body: { path: ["type"], equals: "tool.unavailable" } },
        });
        return { ...run, notices: JSON.stringify(events.map(({ body }) => body)) };
      },
    };
  }
  const run = async (...args: Parameters<typeof ask>) => (await ask(...args)).end();
  const member = () => createTestMember(services, workspaceId, { role: "member", name: "Test Colleague" });
  return { ...api, add, ask, run, member };
}

test("a subagent's write waits for approval, whose arguments can be edited whatever the schema", async () => {
  const { owner, add, ask } = await rig();
  const schemaOf = (properties: object) => ({ type: "object", properties });
  const crm = await add("CRM", [
    { name: "lead.find", readOnly: true, run: () => "Found\0it." },
    {
      name: "rename",
      title: "Rename a lead",
      // Python's own syntax, which JavaScript cannot compile.
      inputSchema: schemaOf({ to: { type: "string", pattern: "(?P<word>\\w+)" } }),
      run: (made) => `Renamed to ${made.arguments.to}.`,
    },
    { name: "tag", inputSchema: schemaOf({ tag: { type: "text" } }) },
  ]);
  const clerk = await owner.published({ name: "Clerk", integrations: [crm.attached] });
  const lead = await owner.published({ name: "Lead", ...calling(clerk) });
  const edit = (id: string, edited: Record<string, unknown>) =>
    owner.client.approvals.decide({ id, decision: "approve", arguments: edited });

  const [find = ""] = crm.attached.tools;
  const chat = await ask(lead, [
    delegate([call(find), call("crm__rename", { to: "a" })], { agent_id: clerk }),
  ]);
  const approval = await chat.approval();
  expect(approval).toMatchObject({
    path: ["Lead", "Clerk"],
    label: { integration: "CRM", title: "Rename a lead" },
  });
  await expect(edit(approval.id, { to: 1 })).rejects.toMatchObject(
    refused("invalid_input", "expected string"),
  );
  expect(crm.calls.map(({ name }) => name)).not.toContain("rename");
  await edit(approval.id, { to: "b" });
  expect((await chat.end()).text).toMatch(/Found.?it\..*Renamed to b\./);

  const tagging = await ask(clerk, [call("crm__tag", { tag: "a" })]);
  await edit((await tagging.approval()).id, { tag: "b" });
  await tagging.end();
  expect(crm.calls.map((made) => made.arguments)).toEqual([{}, { to: "b" }, { tag: "b" }]);
});

test("a run goes on without the tools that are out of scope, down, withdrawn or too many", async () => {
  const { owner, add, run } = await rig();
  const { integrations, agents } = owner.client;
  const tools = [{ name: "find", readOnly: true }, { name: "close" }];
  const crm = await add("CRM", tools);
  const wiki = await add("Wiki", [{ name: "read", readOnly: true }]);
  const lead = await owner.published({ name: "Lead", integrations: [crm.attached, wiki.attached] });

  const clones = await run(lead, [
    delegate([], {}),
    delegate([], { tool_scope: ["wiki"] }),
    delegate([call("crm__find")], { tool_scope: ["wiki"] }),
  ]);
  expect(clones.children.map(({ text }) => text).sort()).toEqual([
    expect.stringContaining('There is no tool "crm__find"'),
    "Tools: crm__find,crm__close,wiki__read.",
    "Tools: wiki__read.",
  ]);
  expect(crm.calls).toEqual([]);

  await wiki.close();
  expect((await run(lead, [call("wiki__read")])).status).toBe("completed");
  expect(await integrations.check({ id: wiki.id })).toMatchObject({
    toolCount: 1,
    problem: expect.stringContaining("cannot be reached"),
  });

  const desk = await add("Desk", [{ name: "open" }]);
  await agents.update({ id: lead, integrations: [crm.attached, desk.attached] });
  await agents.publish({ id: lead });
  await desk.close();
  tools.splice(1, 1, { name: "purge" });
  await integrations.check({ id: crm.id });
  expect(await run(lead)).toMatchObject({
    status: "completed",
    text: "Tools: crm__find.",
    notices: expect.stringMatching(/^(?=.*CRM no longer offers crm__close)(?=.*Desk is unavailable)/),
  });

  const big = await add(
    "Big",
    Array.from({ length: 130 }, (_, number) => ({ name: `t${number}` })),
  );
  await agents.update({ id: lead, integrations: [big.attached] });
  expect((await agents.publish({ id: lead })).warnings).toContainEqual(
    expect.objectContaining({ code: "integration_too_many_tools" }),
  );
  const crowded = await run(lead);
  expect(crowded.text.match(/big__/g)).toHaveLength(LIMITS.integrationTools);
  expect(crowded.notices).toContain("without 30 of Big");
});

test("a shared agent's restricted server serves only those who may use it at the moment of the call", async () => {
  let revoking = false;
  const { owner, add, run, member, caller } = await rig(async () => {
    if (revoking) await allow([]);
  });
  const { actor, apiKey } = await member();
  const colleague = caller({ authorization: `Bearer ${apiKey}` });
  const crm = await add("CRM", [{ name: "find", readOnly: true, run: () => "Found." }]);
  const allow = (allowedIds: string[]): Promise<unknown> =>
    owner.client.integrations.update({ id: crm.id, audience: { restricted: true, allowedIds } });
  const lead = await owner.published({ name: "Lead", integrations: [crm.attached] });
  await owner.client.sharing.update({ id: lead, changes: [{ subjectId: WHOLE_WORKSPACE, role: "user" }] });

  await allow([actor.userId]);
  expect((await run(lead, [call("crm__find")], colleague)).text).toBe("Found.");

  revoking = true;
  expect((await run(lead, [call("crm__find")], colleague)).text).toContain("may no longer use it");
  expect(crm.calls).toHaveLength(1);

  expect(await run(lead, [], colleague)).toMatchObject({
    text: "Tools: .",
    notices: expect.stringContaining("CRM is restricted"),
  });
  await expect(colleague.client.integrations.get({ id: crm.id })).rejects.toMatchObject(refused("not_found"));
  await expect(
    colleague.client.agents.create({ name: "Own", integrations: [crm.attached] }),
  ).rejects.toMatchObject(refused("invalid_input", "that you can attach"));
});

test("only the operator, signed in, adds or changes a stdio server, and its variables are never shown", async () => {
  const { owner, services, caller, run, member } = await rig();
  const local = {
    kind: "stdio",
    name: "Local",
    ...referenceCommand("everything"),
    environment: { KEY: "a-secret-key" },
  } as const;
  const forbidden = refused("forbidden", "only its operator");
  const admin = caller({ cookie: owner.actor.userId }).client.integrations;
  await expect(admin.create(local)).rejects.toMatchObject(forbidden);

  const { actor, apiKey } = await member();
  await services.db.prisma.user.update({ where: { id: actor.userId }, data: { operator: true } });
  const byKey = caller({ authorization: `Bearer ${apiKey}` }).client.integrations;
  await expect(byKey.create(local)).rejects.toMatchObject(forbidden);
  const added = await caller({ cookie: actor.userId }).client.integrations.create(local);
  expect(added.command?.environmentNames).toEqual(["KEY"]);
  expect(JSON.stringify(added)).not.toContain("a-secret-key");
  await expect(admin.update({ id: added.id, arguments: [] })).rejects.toMatchObject(forbidden);

  const integrations = [{ id: added.id, tools: ["local__echo"] }];
  const lead = await owner.published({ name: "Lead", integrations });
  expect((await run(lead, [call("local__echo", { message: "hi" })])).text).toBe("Echo: hi");
});
