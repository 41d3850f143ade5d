import { callableAgents } from "@retinue/workspace";
import { expect, test } from "vitest";
import { failure } from "../test-api.ts";
import { calling, refused, testTeam } from "../test-team.ts";

test("a new agent is private, also from admins, who can list it and change its owner on the record", async () => {
  const { admin, author, colleague, audited } = await testTeam();
  const id = await author.published({ name: "Payroll", description: "Salaries", instructions: "Secret" });
  for (const other of [admin, colleague]) {
    expect((await other.client.agents.list({})).items).toEqual([]);
    await expect(other.client.agents.get({ id })).rejects.toMatchObject(refused("not_found"));
    await expect(other.client.agents.delete({ id })).rejects.toMatchObject(refused("not_found"));
    await expect(other.client.conversations.create({ agentId: id })).rejects.toMatchObject(
      refused("not_found"),
    );
  }
  expect(await failure(colleague.call("GET /admin/agents"))).toMatch(/^403/);
  await expect(colleague.share(id, colleague.id, "user")).rejects.toMatchObject(refused("not_found"));

  const all = await admin.client.sharing.allAgents({ search: "pay" });
  expect(all.items).toMatchObject([{ id, grants: [{ subject: { id: author.id }, role: "owner" }] }]);
  expect(JSON.stringify(all)).not.toMatch(/Secret|Salaries/);
  expect((await admin.client.sharing.allAgents({ search: "Salaries" })).items).toEqual([]);

  const changes = [
    { subjectId: author.id, role: null },
    { subjectId: colleague.id, role: "owner" as const },
  ];
  await admin.client.sharing.update({ id, changes });
  expect([await author.names(), await colleague.names()]).toEqual([[], ["Payroll"]]);
  expect((await audited(id)).map(({ details }) => details)).toEqual(
    expect.arrayContaining([
      { with: "Test Author", from: "owner", to: "none", asAdmin: true },
      { with: "Test Colleague", from: "none", to: "owner", asAdmin: true },
    ]),
  );
});

test("a user sees and finds only the published name, icon and description, and changes nothing", async () => {
  const { author, reader } = await testTeam();
  const id = await author.published({ name: "Checker", description: "Checks", instructions: "Secret" });
  await author.client.agents.update({ id, name: "Draft name", description: "Draft words", icon: "🧪" });
  await author.share(id, reader.id, "user");

  const seen = {
    id,
    role: "user",
    name: "Checker",
    icon: "🤖",
    description: "Checks",
    version: 1,
    demo: false,
    isChain: false,
  };
  expect(await (await reader.call(`GET /agents/${id}`)).json()).toEqual(seen);
  expect((await reader.client.agents.list({})).items).toEqual([seen]);
  expect([await reader.names("draft"), await reader.names("checks")]).toEqual([[], ["Checker"]]);
  expect(await author.names("draft")).toEqual(["Draft name"]);

  const routes = [
    "PATCH ",
    "DELETE ",
    "POST /publish",
    "POST /unpublish",
    "GET /subagents",
    "GET /used-by",
    "GET /sharing",
    "PATCH /sharing",
    "POST /sharing/check",
  ];
  for (const route of routes) {
    const json = route.startsWith("GET") ? undefined : {};
    expect(await failure(reader.call(route.replace(" ", ` /agents/${id}`), { json })), route).toMatch(/^403/);
  }

  await author.client.agents.unpublish({ id });
  expect(await reader.names()).toEqual([]);
  expect(await failure(reader.call(`GET /agents/${id}`))).toMatch(/^409 not_published This agent/);
});

test("pages are full, and in the order of the names that the reader sees", async () => {
  const { author, reader } = await testTeam();
  for (const name of ["A", "B", "C", "D", "E"]) {
    const id = await author.published({ name });
    if (name === "A") await author.client.agents.update({ id, name: "Z" });
    if ("ACE".includes(name)) await author.share(id, "workspace", "user");
  }
  const first = await reader.client.agents.list({ limit: 2 });
  const second = await reader.client.agents.list({ limit: 2, cursor: first.nextCursor ?? "" });
  expect([first, second].map(({ items }) => items.map(({ name }) => name))).toEqual([["A", "C"], ["E"]]);
});

test("the highest of a person's own, group and workspace roles counts, and a service key has only its own", async () => {
  const { api, admin, author, reader, group } = await testTeam();
  const id = await author.published({ name: "Checker" });
  const groupId = await group("Finance", [reader.id]);
  const key = await admin.client.keys.create({ name: "Nightly", service: true });
  const service = api.caller({ authorization: `Bearer ${key.apiKey}` });
  await author.share(id, "workspace", "user");
  await author.share(id, groupId, "editor");

  expect(await reader.client.agents.get({ id })).toMatchObject({ role: "editor", instructions: "" });
  await admin.client.groups.update({ id: groupId, remove: [reader.id] });
  expect(await reader.client.agents.get({ id })).toMatchObject({ role: "user" });

  expect((await service.client.agents.list({})).items).toEqual([]);
  await expect(service.client.agents.create({ name: "Mine" })).rejects.toMatchObject(refused("forbidden"));
  await expect(author.share(id, key.member.id, "editor")).rejects.toMatchObject(
    refused("invalid_input", "only be a user"),
  );
  await author.share(id, key.member.id, "user");
  expect(await service.client.agents.get({ id })).toMatchObject({ role: "user" });
});

test("an editor adds users and nothing more, and a refused share changes nothing", async () => {
  const { api, author, colleague, reader } = await testTeam();
  const id = await author.published({ name: "Checker" });
  await author.share(id, colleague.id, "editor");
  await colleague.share(id, reader.id, "user");
  const before = await author.client.sharing.get({ id });
  expect(before.grants.map(({ role }) => role)).toEqual(["owner", "editor", "user"]);

  const beyond = [
    [reader.id, "editor"],
    [reader.id, null],
    [colleague.id, "owner"],
    [author.id, "user"],
  ] as const;
  for (const [subjectId, role] of beyond) {
    const changes = [
      { subjectId: "workspace", role: "user" as const },
      { subjectId, role },
    ];
    await expect(colleague.client.sharing.update({ id, changes })).rejects.toMatchObject(
      refused("forbidden"),
    );
  }
  await expect(colleague.client.agents.delete({ id })).rejects.toMatchObject(refused("forbidden"));
  const stranger = await api.tenant("stranger@example.com");
  await expect(author.share(id, stranger.actor.userId, "user")).rejects.toMatchObject(
    refused("invalid_input", "no member"),
  );
  expect(await author.client.sharing.get({ id })).toEqual(before);
});

test("an agent keeps an owner who is a person, also when two step down at once or one is removed", async () => {
  const { admin, author, colleague, reader, group } = await testTeam();
  const id = await author.published({ name: "Checker" });
  await author.share(id, await group("Finance", [reader.id]), "owner");
  await expect(author.share(id, author.id, "editor")).rejects.toMatchObject(refused("conflict", "a person"));

  await author.share(id, colleague.id, "owner");
  const outcomes = await Promise.allSettled(
    [author, colleague].map((owner) => owner.share(id, owner.id, null)),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);

  const people = async () =>
    (await admin.client.sharing.get({ id })).grants.filter(({ subject }) => subject.kind === "person");
  const [last] = await people();
  await admin.client.members.remove({ id: last?.subject.id ?? "", handOverTo: reader.id });
  expect(await people()).toMatchObject([{ subject: { id: reader.id }, role: "owner" }]);
});

test("attaching takes an editor of the target, and one that is attached keeps its name and blocks nothing", async () => {
  const { author, colleague } = await testTeam();
  const target = await author.published({ name: "Payroll" });
  await author.client.agents.update({ id: target, name: "Draft name" });
  const attach = () => colleague.client.agents.create({ name: "Lead", ...calling(target) });
  await expect(attach()).rejects.toMatchObject(refused("invalid_input", "no agent with the id"));
  await author.share(target, colleague.id, "user");
  await expect(attach()).rejects.toMatchObject(refused("invalid_input", "editor or owner of Payroll"));
  await author.share(target, colleague.id, "editor");
  const { id } = await attach();
  await colleague.client.agents.publish({ id });

  await author.share(target, colleague.id, null);
  await colleague.client.agents.update({ id, instructions: "New", ...calling(target) });
  await colleague.client.agents.unpublish({ id });
  expect((await colleague.client.agents.publish({ id })).version).toBe(2);
  expect((await colleague.client.agents.subagents({ id })).items).toMatchObject([
    { name: "Payroll", role: null },
  ]);
});

test("neither a publish nor a rollback makes a subagent live for someone who may not attach it", async () => {
  const { author, colleague } = await testTeam();
  const target = await author.published({ name: "Payroll" });
  const id = await author.published({ name: "Lead", ...calling(target) });
  await author.share(id, colleague.id, "editor");
  await colleague.client.agents.update({ id, ...calling() });
  await colleague.client.agents.publish({ id });

  const refusal = refused("forbidden", "Payroll");
  await expect(colleague.client.agents.rollback({ id, version: 1 })).rejects.toMatchObject(refusal);
  await author.client.agents.update({ id, ...calling(target) });
  await expect(colleague.client.agents.publish({ id })).rejects.toMatchObject(refusal);
  await colleague.client.agents.unpublish({ id });
  await expect(colleague.client.agents.rollback({ id, version: 1 })).rejects.toMatchObject(refusal);
  expect(await author.client.agents.rollback({ id, version: 1 })).toEqual({ version: 1 });
});

test("a listed agent is marked with whether the person may use it, and any mode has only those that they may", async () => {
  const { author, reader } = await testTeam();
  const [closed, open] = [
    await author.published({ name: "Closed" }),
    await author.published({ name: "Open" }),
  ];
  await author.share(open, reader.id, "user");
  expect(await callableAgents(reader.actor, [closed, open])).toMatchObject([
    { accessible: false },
    { accessible: true },
  ]);
  expect(await callableAgents(reader.actor, "any")).toMatchObject([{ id: open }]);
});

test("a share lists who would lack which subagent at every depth, grants what it may and requests the rest", async () => {
  const { author, colleague, reader, group } = await testTeam();
  const deep = await colleague.published({ name: "Deep", description: "d" });
  const middle = await colleague.published({ name: "Middle", description: "m", ...calling(deep) });
  await colleague.share(middle, author.id, "editor");
  await colleague.share(deep, author.id, "user");
  const id = await author.published({ name: "Lead", ...calling(middle) });
  await author.share(id, colleague.id, "editor");
  await colleague.client.agents.update({ id: deep, ...calling(id, middle) });
  await colleague.client.agents.publish({ id: deep });
  expect((await author.client.sharing.check({ id })).gaps).toEqual([]);

  const finance = await group("Finance", [colleague.id, reader.id]);
  const changes = [finance, reader.id].map((subjectId) => ({ subjectId, role: "user" as const }));
  const lack = { people: ["Test Reader"], peopleCount: 1, subjects: [{ name: "Finance" }], requested: false };
  expect((await author.client.sharing.check({ id, changes })).gaps).toMatchObject([
    { ...lack, agent: { name: "Middle" }, through: [], canGrant: true },
    { ...lack, agent: { name: "Deep" }, through: ["Middle"], canGrant: false, owners: ["Test Colleague"] },
  ]);
  expect(await reader.names()).toEqual([]);

  expect(await author.client.sharing.update({ id, changes, subagentIds: [middle, deep] })).toMatchObject({
    granted: [{ id: middle }],
    requested: [{ id: deep }],
  });
  expect(await reader.names()).toEqual(["Lead", "Middle"]);
  expect((await author.client.sharing.check({ id })).gaps).toMatchObject([
    { agent: { id: deep }, requested: true },
  ]);
  expect((await author.client.agents.publish({ id })).warnings).toContainEqual({
    code: "subagent_not_shared",
    message: expect.stringContaining("Deep"),
  });

  const [request] = (await colleague.client.accessRequests.list({ status: "pending" })).items;
  expect(request).toMatchObject({ subject: { id: finance }, requestedBy: { id: author.id } });
  await colleague.client.accessRequests.decide({ id: request?.id ?? "", decision: "grant" });
  expect(await reader.names()).toEqual(["Deep", "Lead", "Middle"]);
  expect((await author.client.sharing.check({ id })).gaps).toEqual([]);
});

test("used by names the parents that one may see, counts the rest, and tells an owner whom to ask", async () => {
  const { author, colleague, reader } = await testTeam();
  const id = await author.published({ name: "Checker" });
  await author.share(id, "workspace", "editor");
  await author.published({ name: "Live", ...calling(id) });
  await author.client.agents.create({ name: "Planned", ...calling(id) });
  await author.client.agents.delete({ id: await author.published({ name: "Gone", ...calling(id) }) });
  await colleague.published({ name: "Private", ...calling(id) });
  const drafted = await colleague.published({ name: "Shared" });
  await colleague.share(drafted, author.id, "user");
  await colleague.client.agents.update({ id: drafted, ...calling(id) });

  expect(await author.client.agents.usedBy({ id })).toMatchObject({
    parents: [
      { name: "Live", live: true },
      { name: "Planned", live: false },
    ],
    hidden: { count: 2, owners: ["Test Colleague"] },
  });
  expect(await reader.client.agents.usedBy({ id })).toEqual({
    parents: [],
    hidden: { count: 4, owners: [] },
  });
});

test("an unpublished agent takes no work, its versions count on, and each step is audited", async () => {
  const { author, audited } = await testTeam();
  const id = await author.published({ name: "Checker" });
  await author.client.agents.unpublish({ id });
  await author.client.agents.unpublish({ id });
  expect(await callableAgents(author.actor, [id])).toEqual([]);
  await expect(author.client.conversations.create({ agentId: id })).rejects.toMatchObject(
    refused("not_published"),
  );
  expect((await author.client.agents.publish({ id })).version).toBe(2);
  await author.client.agents.rollback({ id, version: 1 });
  await author.client.agents.delete({ id });
  expect((await audited(id)).map(({ action }) => action)).toEqual(
    ["published", "unpublished", "published", "rolled_back", "deleted"].map((step) => `agent.${step}`),
  );
});

test("a parent's editor reads a never-published subagent's description only as its editor too", async () => {
  const { author, colleague } = await testTeam();
  const { id: child } = await author.client.agents.create({ name: "Child", description: "Draft only" });
  const { id } = await author.client.agents.create({ name: "Parent", ...calling(child) });
  await author.share(id, colleague.id, "editor");
  for (const [role, description] of [
    [null, ""],
    ["user", ""],
    ["editor", "Draft only"],
  ] as const) {
    await author.share(child, colleague.id, role);
    expect((await colleague.client.agents.subagents({ id })).items).toMatchObject([{ role, description }]);
  }
});

test("the demo team is shared with the workspace, and a second install leaves its audience alone", async () => {
  const { admin, reader } = await testTeam();
  const { agentId: id } = await admin.client.workspace.installDemo();
  expect(await reader.client.agents.get({ id })).toMatchObject({ role: "user", demo: true });
  expect((await admin.client.sharing.check({ id })).gaps).toEqual([]);
  await admin.client.sharing.update({ id, changes: [{ subjectId: "workspace", role: null }] });
  await admin.client.workspace.installDemo();
  await expect(reader.client.agents.get({ id })).rejects.toMatchObject(refused("not_found"));
});
