import type { Page } from "@retinue/contracts";
import { gate, type ScriptedReply } from "@retinue/testing";
import { expect, test, vi } from "vitest";
import { failure, testApi } from "../test-api.ts";

type Owner = Awaited<ReturnType<typeof testApi>>["owner"];

async function onePerPage<Item>(list: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>) {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await list({ limit: 1, cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}

async function transcript({ client }: Owner, id: string): Promise<string[]> {
  const messages = await onePerPage((query) => client.conversations.messages({ id, ...query }));
  return messages.map(({ role, text }) => `${role}: ${text}`);
}

async function say(owner: Owner, id: string, text: string, replaces?: string): Promise<string> {
  const { runId } = await owner.client.conversations.send({ id, text, replaces });
  await owner.idle(id);
  return runId;
}

const delegate = (...prompts: string[]) => ({
  calls: prompts.map((prompt) => ({ name: "invoke_agent", arguments: { prompt } })),
});

test("a repeat with the same Idempotency-Key sends one message, which has no answer until its run ends", async () => {
  const { owner } = await testApi();
  const id = await owner.chat();
  const file = await owner.upload("東京.csv");
  const send = (key: string) =>
    owner.call(`POST /conversations/${id}/messages`, {
      json: { text: "Hi", fileIds: [file.id] },
      headers: { "idempotency-key": key },
    });
  const [first, second] = await Promise.all([send("k"), send("k")]);
  expect(await first.json()).toEqual(await second.json());
  const { items } = await owner.client.conversations.messages({ id });
  expect(items).toMatchObject([{ role: "user", text: "Hi", files: [file] }]);
  expect(await failure(send("k".repeat(256)))).toMatch(/^400 invalid_input Idempotency-Key/);
});

test("a message that was sent again leaves the list with its answer", async () => {
  const { owner } = await testApi(({ lastUser }) => ({ text: `Re ${lastUser}` }));
  const id = await owner.chat();
  await say(owner, id, "one");
  await say(owner, id, "tow");
  const last = (await owner.client.conversations.messages({ id })).items.findLast(
    ({ role }) => role === "user",
  );
  await say(owner, id, "two", last?.id);
  expect(await transcript(owner, id)).toEqual([
    "user: one",
    "assistant: Re one",
    "user: two",
    "assistant: Re two",
  ]);
});

test("a root that handed over in silence is not listed, and the answer to its subagent's report is", async () => {
  const finish = gate();
  const { owner } = await testApi(async ({ task, lastUser }): Promise<ScriptedReply> => {
    if (task.includes("slow work")) return finish.then(() => ({ text: "Done" }));
    if (lastUser.includes("<subagent_report>")) return { text: "It is done" };
    return lastUser.includes("meanwhile") ? { text: "Still working" } : delegate("slow work");
  });
  const id = await owner.chat();
  const status = (runId: string) => async () => (await owner.client.runs.get({ id: runId })).status;
  const first = await owner.client.conversations.send({ id, text: "start" });
  await expect.poll(status(first.runId)).toBe("waiting");
  const second = await owner.client.conversations.send({ id, text: "meanwhile" });
  await expect.poll(status(second.runId)).toBe("completed");
  finish.open();
  await owner.idle(id);
  expect(await transcript(owner, id)).toEqual([
    "user: start",
    "user: meanwhile",
    "assistant: Still working",
    "assistant: It is done",
  ]);
});

test("an answer is listed after the message that replied to its question", async () => {
  const { owner } = await testApi(({ toolResults }) =>
    toolResults.length
      ? { text: "Booked" }
      : { calls: [{ name: "ask_user", arguments: { question: "When?" } }] },
  );
  const id = await owner.chat();
  await owner.client.conversations.send({ id, text: "Book it" });
  await expect.poll(async () => (await owner.client.conversations.get({ id })).waitingOnYou).toBe(true);
  await say(owner, id, "Monday");
  expect(await transcript(owner, id)).toEqual(["user: Book it", "user: Monday", "assistant: Booked"]);
  expect((await owner.client.questions.list({ status: "answered" })).items).toMatchObject([
    { question: "When?" },
  ]);
});

test("a run holds its own descendants in call order, with usage from the ledger, in as many queries as a leaf", async () => {
  const { services, owner } = await testApi(({ task, toolResults }) => {
    if (task.startsWith("part")) return { text: "Part", usage: { input: 40, output: 10, cached: 20 } };
    const usage = { input: 45, output: 5 };
    return toolResults.length ? { text: "All", usage } : { ...delegate("part c", "part a", "part b"), usage };
  });
  const id = await owner.chat();
  const runId = await say(owner, id, "Go");
  await say(owner, id, "Again");

  const query = vi.spyOn(services.db.pool, "query");
  const treeQueries = () =>
    query.mock.calls.filter(([sql]) => /public\W+(Run|Attempt)\b/.test(JSON.stringify(sql))).length;
  const run = await owner.client.runs.get({ id: runId });
  const forTree = treeQueries();
  expect(forTree).toBeGreaterThan(0);
  query.mockClear();
  expect(run.children.map(({ task }) => task)).toEqual(["part c", "part a", "part b"]);
  expect(run).toMatchObject({
    usage: { inputTokens: 90, outputTokens: 10 },
    totalUsage: { inputTokens: 210, cachedInputTokens: 60, outputTokens: 40, costUsd: null },
  });
  expect(await owner.client.runs.get({ id: run.children[1]?.id ?? "" })).toEqual(run.children[1]);
  expect(treeQueries()).toBe(forTree);
});

test("chats are listed latest first, and found by title, message or answer", async () => {
  const { owner } = await testApi(({ lastUser }) => ({
    text: lastUser.includes("100%") ? "今月の売上" : "Fine",
  }));
  const [a, b] = [await owner.chat(), await owner.chat()];
  await say(owner, b, "1000 invoices");
  await say(owner, a, "100% of them");
  await owner.client.conversations.update({ id: a, title: "Quarterly" });
  const found = async (search?: string) =>
    (await onePerPage((query) => owner.client.conversations.list({ ...query, search }))).map(({ id }) => id);

  expect(await found()).toEqual([a, b]);
  expect(await found("100")).toEqual([a, b]);
  for (const search of ["QUARTER", "100%", "売上"]) expect(await found(search)).toEqual([a]);
});

test("a chat is unread after each answer, whatever mark a client sends", async () => {
  const { owner } = await testApi(() => ({ text: "Hello" }));
  const id = await owner.chat();
  const unreadAfterMark = async (readEventId?: number) =>
    (await owner.client.conversations.update({ id, readEventId })).unread;
  await say(owner, id, "one");
  expect(await unreadAfterMark()).toBe(true);
  expect(await unreadAfterMark(1_000_000)).toBe(false);
  expect(await unreadAfterMark(1)).toBe(false);
  await say(owner, id, "two");
  expect(await unreadAfterMark()).toBe(true);
});

test("approvals are paged and filtered, and a decision returns the approval as it now stands", async () => {
  const calls = ["a", "b"].map((path) => ({ name: "write_file", arguments: { path, content: "x" } }));
  const { owner } = await testApi(({ toolResults }) => (toolResults.length ? { text: "Done" } : { calls }));
  const id = await owner.chat({ name: "Lead", approvals: { write_file: "ask" } });
  const { runId } = await owner.client.conversations.send({ id, text: "Write" });
  const pending = () => onePerPage((query) => owner.client.approvals.list({ ...query, status: "pending" }));
  await expect.poll(pending).toHaveLength(2);

  const [first, second] = await pending();
  expect(first).toMatchObject({ runId, tool: "write_file", path: ["Lead"], conversationTitle: "Write" });
  const edited = { path: "c", content: "nul \u0000" };
  expect(
    await owner.client.approvals.decide({ id: first?.id ?? "", decision: "approve", arguments: edited }),
  ).toMatchObject({
    status: "approved",
    arguments: { path: "c" },
  });
  expect(await pending()).toEqual([second]);
});
