import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { type CallToolResult, Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { gate, type Script } from "@retinue/testing";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { createApi } from "../../api.ts";
import { testApi } from "../../test-api.ts";
import { calling } from "../../test-team.ts";
import { RESOURCE_LIMIT_MB } from "./resources.ts";

const WRITE = `echo 'Grüße' > 'a b.txt'; printf '\\377\\000' > raw.bin`;
const Result = z.looseObject({ chat_id: z.string(), status: z.string(), answer: z.string() });
const shown = ({ structuredContent }: CallToolResult) => Result.parse(structuredContent);
const said = ({ content }: CallToolResult) => content.flatMap((one) => (one.type === "text" ? one.text : []));

/** Two web processes' worth of API behind one address, which hands requests to each in turn. */
async function twoServers(script: Script) {
  const api = await testApi(script);
  const other = createApi(api.services, { readSession: async () => null, stopping: api.stopping.signal });
  let turn = 0;
  const server = createServer(async (incoming, outgoing) => {
    const hungUp = new AbortController();
    outgoing.on("close", () => hungUp.abort());
    const request = new Request(`http://${incoming.headers.host}${incoming.url}`, {
      method: incoming.method,
      headers: Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]),
      body: (await text(incoming)) || null,
      signal: hungUp.signal,
    });
    const response = await (turn++ % 2 ? other : api.handle)(request);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = new URL(
    `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}/api/mcp`,
  );

  async function connect(apiKey: string, year: string) {
    const versionNegotiation = { mode: year === "2025" ? "legacy" : "auto" } as const;
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation });
    const requestInit = { headers: { authorization: `Bearer ${apiKey}` } };
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
    onTestFinished(() => client.close());
    expect(client.getNegotiatedProtocolVersion()).toContain(year);
    const { tools } = await client.listTools();
    const nameOf = (title: string) => tools.find((tool) => tool.title === title)?.name ?? title;
    const call = (
      title: string,
      args: Record<string, unknown>,
      options?: Parameters<Client["callTool"]>[1],
    ) => client.callTool({ name: nameOf(title), arguments: args }, options);
    return { client, tools, call };
  }
  return { api, url, connect };
}

test.each(["2025", "2026"])("a client of %s works with agents as tools", async (year) => {
  const holds = new Map<string, { reached: ReturnType<typeof gate>; released: ReturnType<typeof gate> }>();
  const { api, url, connect } = await twoServers(async ({ system, lastUser, toolResults, messages }) => {
    if (system.startsWith("You are Helper")) return { text: "Helped." };
    const hold = holds.get(lastUser);
    hold?.reached.open();
    await hold?.released;
    if (lastUser === "Fail") return { status: 400, body: { error: { message: "No such model" } } };
    if (toolResults.length > 0) return { text: "All done." };
    if (lastUser === "Ask") return { calls: [{ name: "ask_user", arguments: { question: "Which year?" } }] };
    if (lastUser !== "Work") return { text: `${JSON.stringify(messages).includes("All done.")} ${lastUser}` };
    const helper = { name: "invoke_agent", arguments: { agent_id: "Helper", prompt: "Help" } };
    return { calls: [helper, { name: "bash", arguments: { command: WRITE } }] };
  });
  const { client: rest, published, upload, actor } = api.owner;
  const inputSchema = {
    type: "object",
    properties: { year: { $ref: "#/$defs/year" } },
    $defs: { year: { type: "number" } },
  };
  const helper = await published({ name: "Helper" });
  const lead = await published({ name: "Lead", description: "Leads.", inputSchema, ...calling(helper) });
  for (const name of ["経理", "経理", "2 Côtés!"]) await published({ name });
  await rest.agents.create({ name: "Unpublished" });
  const key = await rest.keys.create({ name: "MCP" });
  const { client, tools, call } = await connect(key.apiKey, year);

  // Tools.
  const names = tools.map(({ name }) => name);
  expect(new Set(names).size).toBe(5);
  const readable = names.map((name) => name.replace(/_[0-9a-f]{8}$/, "")).sort();
  expect(readable).toEqual(["agent", "agent", "agent_2_cotes", "helper", "lead"]);
  expect(tools.find(({ title }) => title === "Lead")).toMatchObject({
    description: "Leads.",
    inputSchema: { properties: { input: { properties: inputSchema.properties } }, $defs: inputSchema.$defs },
  });

  // Refusals leave no chat behind.
  const unsigned = await fetch(url, { method: "POST", headers: { cookie: actor.userId }, body: "{}" });
  expect([unsigned.status, unsigned.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  for (const [args, words] of [
    [{ prompt: " " }, "prompt: Say what"],
    [{ promt: "Hi" }, "promt: There is no such field"],
    [{ prompt: "Hi", input: { year: "soon" } }, "year"],
    [{ prompt: "Hi", chat_id: "none" }, "chat"],
  ] as const) {
    expect(await call("Lead", args)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(words) }],
    });
  }
  expect((await rest.conversations.list({})).items).toEqual([]);

  // A delegation, its progress and its files.
  const lines: unknown[] = [];
  const worked = await call("Lead", { prompt: "Work" }, { onprogress: ({ message }) => lines.push(message) });
  const { chat_id } = shown(worked);
  expect(said(worked)).toEqual(["All done.", `chat_id: ${chat_id}`]);
  expect(lines).toEqual(
    expect.arrayContaining(["Delegated to Helper", "Helper finished", "Lead is using bash"]),
  );
  const uris = worked.content.flatMap((one) => (one.type === "resource_link" ? one.uri : []));
  const read = await Promise.all(uris.map(async (uri) => (await client.readResource({ uri })).contents[0]));
  expect(read).toMatchObject([{ mimeType: "text/plain", text: "Grüße\n" }, { blob: "/wA=" }]);
  const large = await upload("large.bin", new Uint8Array(RESOURCE_LIMIT_MB * 1024 * 1024 + 1));
  await expect(client.readResource({ uri: `retinue://files/${large.id}/large.bin` })).rejects.toThrow(
    `/files/${large.id}/content`,
  );

  // Even a shared chat and its files stay their person's.
  await rest.conversations.update({ id: chat_id, shared: true });
  const member = await createTestMember(api.services, actor.workspaceId, { role: "member" });
  await rest.sharing.update({ id: helper, changes: [{ subjectId: member.actor.userId, role: "user" }] });
  const colleague = await connect(member.apiKey, year);
  expect(colleague.tools.map(({ title }) => title)).toEqual(["Helper"]);
  await expect(colleague.call(tools.find(({ title }) => title === "Lead")?.name ?? "", {})).rejects.toThrow(
    "no tool lead_",
  );
  await expect(colleague.client.readResource({ uri: uris[0] ?? "" })).rejects.toThrow("no such file");
  expect(await colleague.call("Helper", { prompt: "", chat_id })).toMatchObject({ isError: true });

  // A follow-up has the history, and the old name outlasts a renaming.
  await rest.agents.update({ id: lead, name: "Chief" });
  await rest.agents.publish({ id: lead });
  const again = await call("Lead", { prompt: "Again", input: { year: 1999 }, chat_id });
  expect(shown(again)).toMatchObject({ chat_id, answer: 'true Again\n\n<input>\n{"year":1999}\n</input>' });

  const failed = await call("Lead", { prompt: "Fail" });
  expect([failed.isError, said(failed)[0]]).toEqual([true, expect.stringContaining("No such model")]);

  // A wait gives a link, and an empty prompt collects the answer.
  const asked = await call("Lead", { prompt: "Ask" });
  const waiting = shown(asked);
  expect(waiting.status).toBe("waiting");
  expect(said(asked)[0]).toMatch(new RegExp(`/chat/${waiting.chat_id}.*Which year`, "s"));
  const [question] = (await rest.questions.list({})).items;
  await rest.questions.answer({ id: question?.id ?? "", answer: "1999" });
  const collected = await call("Lead", { prompt: "", chat_id: waiting.chat_id });
  expect(shown(collected)).toMatchObject({ status: "completed", answer: "All done." });

  async function held(prompt: string, signal?: AbortSignal) {
    const hold = { reached: gate(), released: gate() };
    holds.set(prompt, hold);
    onTestFinished(hold.released.open);
    const result = (await connect(key.apiKey, year)).call("Chief", { prompt }, { signal });
    await hold.reached;
    const [chat] = (await rest.conversations.list({ search: prompt })).items;
    return { result, release: hold.released.open, id: chat?.id ?? "" };
  }

  // Two clients of one key use the same request ids, and a cancellation stops only its own.
  const cancelling = new AbortController();
  const cancelled = await held("Cancelled", cancelling.signal);
  const spared = await held("Spared");
  cancelling.abort();
  await expect(cancelled.result).rejects.toThrow();
  await api.owner.idle(cancelled.id);
  expect(said(await call("Lead", { prompt: "", chat_id: cancelled.id }))[0]).toContain("Stopped by");
  spared.release();
  expect(shown(await spared.result).status).toBe("completed");

  // A server that stops lets go of the call and not of the run.
  const outlasting = await held("Outlasting");
  api.stopping.abort();
  expect(shown(await outlasting.result)).toMatchObject({ status: "running", chat_id: outlasting.id });
  outlasting.release();
  await api.owner.idle(outlasting.id);
});
