import { DEMO_MODEL_NAME, ModelInfo, type NewProvider } from "@retinue/contracts";
import { expect, test } from "vitest";
import {
  type Actor,
  accessToTest,
  callableAgents,
  createProvider,
  defaultModel,
  deleteAgent,
  deleteProvider,
  getAgent,
  installDemo,
  listAgents,
  listAuditEvents,
  listProviders,
  liveAgent,
  resolveModel,
  updateAgent,
  updateProvider,
  updateWorkspace,
} from "../index.ts";
import { newAgent, newOwner, refusal, testServices } from "../test-services.ts";

const owner = async (env?: Record<string, string>) => newOwner(await testServices(env));
const model = (name: string, more = {}) => ModelInfo.parse({ name, ...more });
const baseUrl = "https://models.example.com/v1";
const elsewhere = "https://elsewhere.example.com/v1";
const input: NewProvider = { kind: "custom", baseUrl, apiKey: "secret-key", models: [model("m")] };
const access = async (actor: Actor, providerId: string) =>
  (await resolveModel(actor, { providerId, name: "m" }))?.provider;

test("a key is stored encrypted, never listed, and reaches only its own workspace's runs", async () => {
  const actor = await owner();
  const created = await createProvider(actor, input);
  const rows = await actor.services.db.unscoped("test").provider.findMany();
  expect(JSON.stringify([created, await listProviders(actor), rows])).not.toContain("secret-key");
  expect(await access(actor, created.id)).toMatchObject({ apiKey: "secret-key", baseUrl });
  expect(await access(await newOwner(actor.services), created.id)).toBeUndefined();
});

test("a stored key never goes to another address", async () => {
  const actor = await owner();
  const { id } = await createProvider(actor, input);
  const tested = (url: string) => accessToTest(actor, { kind: "custom", baseUrl: url, providerId: id });
  expect((await tested(`${baseUrl}/`)).apiKey).toBe("secret-key");
  expect((await tested(elsewhere)).apiKey).toBeNull();

  await expect(updateProvider(actor, id, { baseUrl: elsewhere })).rejects.toThrow("Enter the key again");
  await updateProvider(actor, id, { name: "Renamed", baseUrl });
  expect(await access(actor, id)).toMatchObject({ name: "Renamed", apiKey: "secret-key" });
  await updateProvider(actor, id, { baseUrl: elsewhere, apiKey: "" });
  expect(await access(actor, id)).toMatchObject({ baseUrl: elsewhere, apiKey: null });
});

test("a local address is allowed only while it is the operator's choice", async () => {
  const actor = await owner();
  expect((await access(actor, (await createProvider(actor, input)).id))?.allowPrivateAddress).toBe(false);
  expect((await accessToTest(actor, input)).allowPrivateAddress).toBe(false);

  const { id } = await createProvider({ ...actor, operator: true }, input);
  await updateProvider(actor, id, { apiKey: "new-key" });
  expect((await access(actor, id))?.allowPrivateAddress).toBe(true);
  await updateProvider(actor, id, { baseUrl: elsewhere, apiKey: "new-key" });
  expect((await access(actor, id))?.allowPrivateAddress).toBe(false);
});

test("the operator can allow local addresses for everyone", async () => {
  const actor = await owner({ RETINUE_ALLOW_PRIVATE_ADDRESSES: "true" });
  expect((await access(actor, (await createProvider(actor, input)).id))?.allowPrivateAddress).toBe(true);
});

test("a pasted endpoint becomes its base address, and a provider that cannot work is refused", async () => {
  const actor = await owner();
  const create = (change: Partial<NewProvider>) => createProvider(actor, { ...input, ...change });
  expect((await create({ baseUrl: `${baseUrl}/chat/completions/` })).baseUrl).toBe(baseUrl);
  await expect(create({ kind: "groq", apiKey: "" })).rejects.toThrow("Enter your Groq API key");
  await expect(create({ apiKey: "half\nhalf" })).rejects.toThrow("Copy the key again");
  await expect(create({ baseUrl: "https://me:pw@models.example.com" })).rejects.toThrow("password");
  await expect(create({ models: [model("m"), model("m")] })).rejects.toThrow("twice");
});

test("a member edits agents, but not providers or the workspace", async () => {
  const admin: Actor = { ...(await owner()), role: "admin" };
  const member: Actor = { ...admin, role: "member" };
  const { id } = await createProvider(admin, input);
  const agent = await newAgent(admin, { name: "A" });
  expect((await updateAgent(member, agent.id, { name: "B" })).name).toBe("B");
  expect(await listProviders(member)).toMatchObject([{ baseUrl: "", models: [{ name: "m" }] }]);
  expect(JSON.stringify(await listProviders(member))).not.toContain("example.com");
  for (const act of [
    () => createProvider(member, input),
    () => updateProvider(member, id, {}),
    () => deleteProvider(member, id),
    () => accessToTest(member, input),
    () => updateWorkspace(member, { name: "Mine" }),
  ]) {
    await expect(act()).rejects.toMatchObject(refusal("forbidden", "owner or admin"));
  }
});

test("the default model is the first connected, and follows that provider's changes", async () => {
  const actor = await owner();
  const { id } = await createProvider(actor, input);
  await createProvider(actor, input);
  expect(await defaultModel(actor)).toEqual({ providerId: id, name: "m" });
  await updateProvider(actor, id, { models: [model("mended")] });
  expect(await defaultModel(actor)).toEqual({ providerId: id, name: "mended" });
  await deleteProvider(actor, id);
  expect(await defaultModel(actor)).toBeNull();
});

test("the environment's provider is the default, and the operator prices it for every workspace", async () => {
  const actor = await owner({ OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "env-key", RETINUE_MODEL: "m" });
  const ref = { providerId: "instance", name: "m" };
  expect(await defaultModel(actor)).toEqual(ref);
  await updateProvider({ ...actor, operator: true }, "instance", {
    models: [model("m", { price: { input: 1, output: 2 } })],
  });
  expect(await resolveModel(actor, ref)).toMatchObject({
    price: { output: 2 },
    provider: { apiKey: "env-key" },
  });
  expect((await resolveModel(await newOwner(actor.services), ref))?.price).toMatchObject({ output: 2 });

  await expect(updateProvider(actor, "instance", { baseUrl: elsewhere })).rejects.toThrow("OPENAI_BASE_URL");
  await expect(deleteProvider(actor, "instance")).rejects.toThrow("OPENAI_BASE_URL");
  expect(
    await accessToTest(actor, { kind: "custom", baseUrl: elsewhere, providerId: "instance" }),
  ).toMatchObject({
    apiKey: null,
    allowPrivateAddress: false,
  });
});

test("of the environment's address only the origin is shown, which is enough to test it and choose models", async () => {
  const address = "http://127.0.0.1:9/secret-path/v1?key=secret";
  const actor = await owner({ OPENAI_BASE_URL: address, OPENAI_API_KEY: "env-key", RETINUE_MODEL: "m" });
  const shown = { baseUrl: "http://127.0.0.1:9" };
  const replies = [
    ...(await listProviders(actor)),
    await updateProvider(actor, "instance", { ...shown, models: [] }),
  ];
  expect(replies).toMatchObject([shown, shown]);
  expect(JSON.stringify(replies)).not.toContain("secret");
  expect(await accessToTest(actor, { ...shown, kind: "custom", providerId: "instance" })).toMatchObject({
    baseUrl: address,
    apiKey: "env-key",
  });
});

test("an admin can only narrow the operator's models, and only for their own workspace", async () => {
  const admin = await owner({ OPENAI_BASE_URL: baseUrl, RETINUE_MODEL: "m" });
  const operator = { ...(await newOwner(admin.services)), operator: true };
  const price = { input: 1, output: 2 };
  const [m, big] = [model("m", { price }), model("big", { price })];
  const choose = (actor: Actor, ...models: ModelInfo[]) => updateProvider(actor, "instance", { models });
  const resolved = (actor: Actor, name: string) => resolveModel(actor, { providerId: "instance", name });
  await choose(operator, m, big);

  await expect(choose(admin, m, model("other"))).rejects.toMatchObject(
    refusal("forbidden", "operator can add other"),
  );
  await expect(choose(admin, model("m", { price: { input: 0, output: 0 } }))).rejects.toMatchObject(
    refusal("forbidden", "operator can change m"),
  );
  expect(await choose(admin, big)).toMatchObject({ models: [big], withheldModels: ["m"] });
  expect(await resolved(admin, "m")).toBeNull();
  expect(await defaultModel(admin)).toEqual({ providerId: "instance", name: "big" });

  await choose({ ...admin, operator: true }, big);
  expect(await resolved(operator, "m")).toMatchObject(m);
  expect((await choose(admin, model("m"))).models).toEqual([m]);
});

test("a model that is not on its provider's list is refused on save, and does not run", async () => {
  const actor = await owner();
  const { id } = await createProvider(actor, { ...input, models: [model("m"), model("dropped")] });
  const ref = (name: string) => ({ providerId: id, name });
  const agent = await newAgent(actor, { name: "A", model: ref("dropped") });
  for (const save of [
    () => newAgent(actor, { name: "B", fallbackModel: ref("other") }),
    () => updateAgent(actor, agent.id, { model: ref("other") }),
    () => updateWorkspace(actor, { defaultModel: ref("other") }),
  ]) {
    await expect(save()).rejects.toMatchObject(refusal("invalid_input", "not among the allowed models"));
  }

  await updateProvider(actor, id, { models: [model("m")] });
  expect(await resolveModel(actor, ref("dropped"))).toBeNull();
  expect((await updateAgent(actor, agent.id, { name: "Still editable" })).name).toBe("Still editable");
});

test("changes to providers and the workspace are audited, without the key", async () => {
  const actor = await owner();
  const { id } = await createProvider(actor, input);
  await updateProvider(actor, id, { models: input.models });
  await updateProvider(actor, id, {
    apiKey: "new-key",
    models: [model("m", { price: { input: 1, output: 2 } })],
  });
  await deleteProvider(actor, id);
  await updateWorkspace(actor, { name: "Renamed" });
  const { items } = await listAuditEvents(actor, { limit: 50 });
  const changes = items.filter(({ action }) => /^(provider|workspace)/.test(action));
  expect(changes.map(({ action, details }) => [action, details])).toEqual([
    ["workspace.changed", { formerName: "Test" }],
    ["provider.deleted", {}],
    ["provider.changed", { keyChanged: true, modelsChanged: "m ($1 in, $2 out)" }],
    ["provider.created", { host: "models.example.com", modelsAdded: "m" }],
  ]);
});

test("with a key in the environment but no model, the one that the operator picks is the default", async () => {
  const actor = await owner({ OPENAI_API_KEY: "env-key" });
  expect(await listProviders(actor)).toMatchObject([{ kind: "openai", fromEnvironment: true, models: [] }]);
  expect(await defaultModel(actor)).toBeNull();
  await updateProvider({ ...actor, operator: true }, "instance", { models: [model("picked")] });
  expect(await defaultModel(actor)).toEqual({ providerId: "instance", name: "picked" });
});

test("installing the demo again, or twice at once, leaves one published team on a free model", async () => {
  const actor = await owner();
  const [first, again] = await Promise.all([installDemo(actor), installDemo(actor)]);
  expect(again).toEqual(first);
  await deleteAgent(actor, first.agentId);
  const { agentId } = await installDemo(actor);

  expect((await listAgents(actor, { limit: 50 })).items).toMatchObject(
    Array(3).fill({ version: 1, demo: true, hasUnpublishedChanges: false }),
  );
  const { delegation, model: pinned } = (await liveAgent(actor, agentId)).config;
  expect(
    await callableAgents(
      actor,
      delegation.agents.map(({ id }) => id),
    ),
  ).toHaveLength(2);
  expect(pinned && (await resolveModel(actor, pinned))).toMatchObject({
    name: DEMO_MODEL_NAME,
    price: { input: 0, output: 0 },
    provider: { kind: "demo" },
  });
});

test("a real provider replaces the demo as the default, and the demo never replaces a real one", async () => {
  const actor = await owner();
  await installDemo(actor);
  const own = await newAgent(actor, { name: "Own" });
  expect(own.demo).toBe(true);
  const { id } = await createProvider(actor, input);
  const { agentId } = await installDemo(actor);
  expect((await defaultModel(actor))?.providerId).toBe(id);
  expect([(await getAgent(actor, own.id)).demo, (await getAgent(actor, agentId)).demo]).toEqual([
    false,
    true,
  ]);
});
