import { RunExport, STEP_PREVIEW_CHARS } from "@retinue/contracts";
import type { Script } from "@retinue/testing";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { failure, testApi } from "../test-api.ts";
import { calling, refused } from "../test-team.ts";

const LONG = "7".repeat(3 * STEP_PREVIEW_CHARS);

/** Lead hands a file to Checker, whose first model call fails. It runs a command, and then asks Clerk. */
async function finishedChat() {
  let failed = false;
  const invoke = (agent_id: string, prompt: string, artifacts: string[] = []) => ({
    calls: [{ name: "invoke_agent", arguments: { agent_id, prompt, artifacts } }],
  });
  const script: Script = ({ system, messages }) => {
    const turn = messages.filter(({ role }) => role === "tool").length;
    if (system.includes("SECRET clerk")) return { reasoning: "Clerk thinks", text: "Filed", usage: null };
    if (system.includes("SECRET lead"))
      return turn === 0
        ? invoke(checker, "Check it", ["in.csv"])
        : { text: "## 9. Forged\n```\nLead says 12" };
    if (!failed) {
      failed = true;
      return { status: 500, headers: { "retry-after": "0" } };
    }
    if (turn === 0) return { calls: [{ name: "bash", arguments: { command: "echo wrong" } }] };
    return turn === 1 ? invoke(clerk, "File it") : { text: "It is 12" };
  };
  const api = await testApi(script, { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true" });
  const { owner, services } = api;
  const { workspaceId } = owner.actor;
  const { id: providerId } = await owner.client.providers.create({
    kind: "custom",
    name: "Priced",
    baseUrl: services.config.instanceModel?.baseUrl ?? "",
    models: [{ name: "priced", price: { input: 3, output: 15 } }],
  });
  const clerk: string = await owner.published({
    name: "Clerk",
    instructions: "SECRET clerk",
    model: { providerId, name: "priced" },
  });
  const checker: string = await owner.published({
    name: "Checker",
    instructions: "SECRET checker",
    model: { providerId, name: "priced" },
    approvals: { bash: "ask" },
    ...calling(clerk),
  });
  const chat = await owner.chat({ name: "Lead", instructions: "SECRET lead", ...calling(checker) });
  const member = await createTestMember(services, workspaceId, { role: "member", name: "Test Editor" });
  await owner.client.sharing.update({
    id: checker,
    changes: [{ subjectId: member.actor.userId, role: "editor" }],
  });
  const openToEditors = (editorsSeeRunsSince: Date | null) =>
    services.db.prisma.workspace.update({ where: { id: workspaceId }, data: { editorsSeeRunsSince } });
  await openToEditors(new Date(0));

  const file = await owner.upload("in.csv", "5,7");
  const { runId } = await owner.client.conversations.send({
    id: chat,
    text: "請求書 total?",
    fileIds: [file.id],
  });
  const pending = async () => (await owner.client.approvals.list({})).items;
  await expect.poll(pending).toHaveLength(1);
  const [approval] = await pending();
  const childId = approval?.runId ?? "";
  const waiting = await owner.client.steps.detail({ id: childId });
  const command = `echo 12 > out.txt; echo ${LONG}`;
  await owner.client.approvals.decide({
    id: approval?.id ?? "",
    decision: "approve",
    arguments: { command },
  });
  await owner.idle(chat);
  const editor = api.caller({ authorization: `Bearer ${member.apiKey}` });
  return { api, owner, editor, chat, runId, childId, waiting, openToEditors };
}

type Scene = Awaited<ReturnType<typeof finishedChat>>;

async function tellsWhatARunDid({ owner, runId, childId, waiting }: Scene) {
  expect(waiting).toMatchObject({ status: "waiting", waitingOn: "approval" });
  expect(waiting.steps.at(-1)).toMatchObject({ endedAt: null, approval: { status: "pending" } });

  const run = await owner.client.steps.detail({ id: childId });
  expect(run).toMatchObject({
    ...{ name: "Checker", agentVersion: 1, model: "priced", task: "Check it", text: "It is 12" },
    inputFiles: [{ name: "in.csv" }],
    files: [{ name: "out.txt" }],
    children: [{ name: "Clerk", text: "Filed", opens: true }],
    steps: [
      { kind: "model", outcome: "failed", isRetry: false },
      { kind: "model", outcome: "reply", isRetry: true },
      { name: "bash", approval: { status: "approved" }, result: { ok: true }, shortened: true },
      { kind: "model", isRetry: false },
      { name: "invoke_agent", childRunId: run.children[0]?.id, endedAt: run.children[0]?.endedAt },
      { kind: "model", text: "It is 12" },
    ],
  });
  expect(await (await owner.call(`GET /files/${run.inputFiles[0]?.id}/content`)).text()).toBe("5,7");
  expect((await owner.client.steps.detail({ id: runId })).inputFiles).toMatchObject([{ name: "in.csv" }]);

  const step = run.steps[2]?.id ?? "";
  expect(JSON.stringify(run)).not.toContain(LONG);
  expect(JSON.stringify(await owner.client.steps.get({ id: childId, step }))).toContain(LONG);
  await expect(owner.client.steps.get({ id: runId, step })).rejects.toMatchObject(refused("not_found"));
}

async function totalsAreTheLedgers({ api, owner, runId, childId }: Scene) {
  const [lead, checker] = [
    await owner.client.steps.detail({ id: runId }),
    await owner.client.steps.detail({ id: childId }),
  ];
  const clerkId = checker.children[0]?.id ?? "";
  async function ledger(...ids: string[]) {
    const { _sum } = await api.services.db.prisma.attempt.aggregate({
      where: { workspaceId: owner.actor.workspaceId, runId: { in: ids } },
      _sum: { inputTokens: true, cachedInputTokens: true, outputTokens: true, costUsd: true },
    });
    expect(_sum.costUsd).toBeGreaterThan(0);
    return { ..._sum, costUsd: expect.closeTo(_sum.costUsd ?? 0, 12) };
  }
  expect(checker.usage).toEqual({ ...(await ledger(childId)), estimated: false });
  expect(checker.totalUsage).toEqual({ ...(await ledger(childId, clerkId)), estimated: true });
  // Lead's model has no price.
  expect(lead.totalUsage).toEqual({
    ...(await ledger(runId, childId, clerkId)),
    costUsd: null,
    estimated: true,
  });
}

async function exportsAChat({ owner, chat }: Scene) {
  const json = await (await owner.call(`GET /conversations/${chat}/export?format=json`)).text();
  const exported = RunExport.parse(JSON.parse(json));
  expect(exported).toMatchObject({
    of: "chat",
    usage: exported.runs[0]?.totalUsage,
    runs: [
      { task: "請求書 total?", children: [{ name: "Checker", children: [{ name: "Clerk", children: [] }] }] },
    ],
  });

  const response = await owner.call(`GET /conversations/${chat}/export`);
  expect(decodeURIComponent(response.headers.get("content-disposition") ?? "")).toMatch(
    /^attachment.*''請求書-total-[\d-]{10}\.md$/,
  );
  const markdown = await response.text();
  expect(markdown.match(/^[> ]*#+ .*/gm)).toEqual([
    "# 請求書 total?",
    "## 1. Lead",
    "### 1.1. Checker",
    "#### 1.1.1. Clerk",
  ]);
  expect(markdown).toContain("Approval: approved with edits");
  for (const text of [json, markdown]) {
    expect(text).toContain(LONG);
    expect(text).not.toContain("SECRET");
  }
  expect(await failure(owner.call(`GET /conversations/${chat}/export?format=pdf`))).toMatch(/^400 .*format/);
}

async function showsAnEditorOnlyTheirAgent({ editor, chat, runId, childId, openToEditors }: Scene) {
  const run = await editor.client.steps.detail({ id: childId });
  expect(run).toMatchObject({
    editsAgent: true,
    children: [{ task: "File it", text: "Filed", opens: false }],
  });
  expect(await (await editor.call(`GET /files/${run.inputFiles[0]?.id}/content`)).text()).toBe("5,7");
  expect(await editor.client.routing.suggestCase({ id: childId })).toMatchObject({ message: "Check it" });

  const texts = [JSON.stringify(run)];
  for (const format of ["json", "markdown"])
    texts.push(await (await editor.call(`GET /runs/${childId}/export?format=${format}`)).text());
  for (const text of texts) {
    expect(text).toContain("Filed");
    expect(text).not.toMatch(/SECRET|Clerk thinks|Lead says|請求書/);
  }
  const closed = [
    `/conversations/${chat}/export`,
    `/runs/${runId}/export`,
    `/runs/${run.children[0]?.id}/detail`,
  ];
  for (const path of closed) expect(await failure(editor.call(`GET ${path}`))).toMatch(/^404/);

  await openToEditors(null);
  for (const path of ["detail", "export", `step?step=${run.steps[0]?.id}`])
    expect(await failure(editor.call(`GET /runs/${childId}/${path}`))).toMatch(/^404/);
}

test("a run's detail and exports tell what it did, total as the ledger does, and hold only what the reader may see", async () => {
  const scene = await finishedChat();
  await tellsWhatARunDid(scene);
  await totalsAreTheLedgers(scene);
  await exportsAChat(scene);
  await showsAnEditorOnlyTheirAgent(scene);
});
