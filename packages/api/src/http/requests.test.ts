import { expect, test, vi } from "vitest";
import { endlessBody, failure, ORIGIN, testApi } from "../test-api.ts";

test("a validation error names each field and its fix", async () => {
  const { call } = (await testApi()).owner;
  const cases: [object, string][] = [
    [{}, "name: This field is required. Send text."],
    [{ name: " " }, "name: Give the agent a name."],
    [
      { name: "A", callable: "yes", maxSteps: 1.5 },
      "maxSteps: Send a whole number. callable: Send true or false.",
    ],
    [
      { name: "A", delegation: { maxdepth: 2 } },
      "delegation.maxdepth: There is no such field. Check its spelling.",
    ],
    [{ name: "A", delegation: { agents: ["x"] } }, "delegation.agents[0]: Send an object."],
    [{ name: "A", delegation: { mode: "all" } }, 'delegation.mode: Send one of "off"|"selected"|"any".'],
    [
      { name: "A", delegation: { maxDepth: "deep" } },
      'delegation.maxDepth: Send a number; or: Send "unlimited".',
    ],
  ];
  for (const [json, message] of cases) {
    expect(await failure(call("POST /agents", { json }))).toBe(`400 invalid_input ${message}`);
  }
  expect(await failure(call("GET /agents?limit=0"))).toMatch(/^400 invalid_input limit: .*1/);
});

test("a body that is not a JSON object, or is too large or too deep, is refused with the reason", async () => {
  const { call } = (await testApi()).owner;
  const post = (body: RequestInit["body"]) => failure(call("POST /agents", { body }));
  expect(await post('{"name": ')).toMatch(/^400 invalid_input Send the body as JSON/);
  expect(await post(Buffer.from('{"name":"é"}', "latin1"))).toMatch(/^400 .*UTF-8/);
  for (const body of ["[]", "null", "7"]) expect(await post(body)).toMatch(/^400 .*JSON object/);
  expect(await post(`{"inputSchema":${"[".repeat(5000)}${"]".repeat(5000)}}`)).toMatch(/^400 .*levels deep/);
  expect(await post(endlessBody())).toMatch(/^413 too_large .*4 MB/);
});

test("JSON is read under any content type and after a byte order mark, and no body is {}", async () => {
  const { call, client } = (await testApi()).owner;
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  await call("POST /agents", { body: '\ufeff{"name":"A&B=C"}', headers });
  const [agent] = (await client.agents.list({})).items;
  expect(agent?.name).toBe("A&B=C");
  const published = await call(`POST /agents/${agent?.id}/publish`, {
    headers: { "content-type": "application/json" },
  });
  expect(await published.json()).toMatchObject({ version: 1 });
  expect((await call("PATCH /workspace")).status).toBe(200);
});

test("an id in the body or the query never overrides the one in the path", async () => {
  const { call, client } = (await testApi()).owner;
  const [a, b] = [await client.agents.create({ name: "A" }), await client.agents.create({ name: "B" })];
  await call(`PATCH /agents/${a.id}`, { json: { id: b.id, name: "Changed" } });
  expect(await (await call(`GET /agents/${a.id}?id=${b.id}`)).json()).toMatchObject({
    id: a.id,
    name: "Changed",
  });
  expect(await client.agents.get({ id: b.id })).toEqual(b);
});

test("a patch over HTTP keeps the fields that it leaves out, and a stale one is a 409", async () => {
  const { call, client } = (await testApi()).owner;
  const kept = { instructions: "Kept", delegation: { self: false }, approvals: { bash: "ask" as const } };
  const { id, revision } = await client.agents.create({ name: "A", ...kept });
  expect(await client.agents.update({ id, revision, delegation: { maxDepth: 2 } })).toMatchObject(kept);
  expect(await failure(call(`PATCH /agents/${id}`, { json: { revision, name: "B" } }))).toMatch(
    /^409 conflict/,
  );
});

test("a patch to one tool's approval keeps the other guards, and `allow` lifts one", async () => {
  const { client } = (await testApi()).owner;
  const { id } = await client.agents.create({ name: "A", approvals: { bash: "ask" } });
  const patched = await client.agents.update({ id, approvals: { write_file: "deny" } });
  expect(patched.approvals).toEqual({ bash: "ask", write_file: "deny" });
  expect((await client.agents.update({ id, approvals: { bash: "allow" } })).approvals).toEqual({
    write_file: "deny",
  });
});

test("publishing warns of a guard on no tool, and of a cost budget on a model without a price", async () => {
  const { client } = (await testApi(() => ({ text: "Unused." }))).owner;
  const { id } = await client.agents.create({
    name: "A",
    approvals: { Bash: "deny" },
    budget: { costUsd: 1 },
  });
  const { warnings } = await client.agents.publish({ id });
  expect(warnings.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["unknown_tool", "unpriced_model"]),
  );
});

test("an agent that was read can be changed and sent back, or sent as a new one", async () => {
  const { client } = (await testApi()).owner;
  const read = await client.agents.create({ name: "A", instructions: "Kept" });
  const expected = { name: "B", instructions: "Kept", version: null };
  expect(await client.agents.update({ ...read, name: "B", version: 7 })).toMatchObject({
    ...expected,
    id: read.id,
  });
  const copy = await client.agents.create({ ...read, name: "B" });
  expect(copy).toMatchObject(expected);
  expect(copy.id).not.toBe(read.id);
});

test("a message with a misspelt field is refused, rather than sent without its files", async () => {
  const { call } = (await testApi()).owner;
  const json = { text: "Hi", file_ids: ["x"] };
  expect(await failure(call("POST /conversations/any/messages", { json }))).toMatch(/^400 .*file_ids/);
});

test("an unknown route or an odd id is a 404 in JSON", async () => {
  const { call } = (await testApi()).owner;
  expect(await failure(call("PUT /agents"))).toMatch(/^404 not_found There is no route PUT .*openapi.json/);
  for (const route of [
    "GET /agents/%00",
    "GET /agents/%E0%A4",
    "GET /files/%00/content",
    "GET /conversations/%00/events",
  ]) {
    expect(await failure(call(route))).toMatch(/^404 not_found/);
  }
});

test("an unforeseen error is logged under a reference, and the reply tells nothing else", async () => {
  const { services, owner } = await testApi(undefined, { RETINUE_LOG_LEVEL: "silent" });
  const logged = vi.spyOn(services.log, "error");
  await services.db.pool.query('ALTER TABLE "Agent" RENAME TO "Moved"');
  const reply = await failure(owner.call("GET /agents"));
  expect(reply).toMatch(/^500 internal Something went wrong/);
  expect(reply).not.toMatch(/Agent|prisma/i);
  const reference = /reference: (\w+)/.exec(reply)?.[1];
  expect(logged).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ reference, err: expect.any(Error) }),
    expect.any(String),
  );
});

test("health is 200 without a worker or credentials, and 503 without the database", async () => {
  const { handle, services, owner } = await testApi();
  const health = () => handle(new Request(`${ORIGIN}/api/health`));
  expect((await health()).status).toBe(200);
  expect(await owner.client.workspace.status()).toEqual({ workers: 0, sandbox: null });
  await services.db.pool.end();
  expect(await failure(health())).toMatch(/^503 unavailable/);
});
