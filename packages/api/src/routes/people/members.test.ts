import { expect, test } from "vitest";
import { failure } from "../../test-api.ts";
import { statuses, testPeople } from "./test-people.ts";

test("admins manage members and admins, and only owners make, unmake or remove owners", async () => {
  const { owner, join } = await testPeople();
  const [admin, member] = [await join("admin"), await join("member")];
  const ownerId = owner.actor.userId;
  expect(
    await statuses(
      member.call(`PATCH /members/${member.id}`, { json: { role: "admin" } }),
      member.call(`POST /members/${admin.id}/remove`),
      admin.call(`PATCH /members/${admin.id}`, { json: { role: "owner" } }),
      admin.call(`PATCH /members/${ownerId}`, { json: { role: "member" } }),
      admin.call(`POST /members/${ownerId}/remove`),
    ),
  ).toEqual([403, 403, 403, 403, 403]);

  await admin.client.members.update({ id: member.id, role: "admin" });
  expect((await member.client.workspace.me()).role).toBe("admin");
  await owner.client.members.update({ id: member.id, role: "owner" });
  await member.client.members.update({ id: ownerId, role: "member" });
  expect((await owner.client.workspace.me()).role).toBe("member");
});

test("the last owner can neither leave nor step down, even when several try at once", async () => {
  const { owner, join, prisma, workspaceId } = await testPeople();
  const ownerId = owner.actor.userId;
  expect(await failure(owner.call(`POST /members/${ownerId}/remove`))).toMatch(/^409 .*last owner/);
  const demote = { json: { role: "admin" } };
  expect(await failure(owner.call(`PATCH /members/${ownerId}`, demote))).toMatch(/^409 .*last owner/);

  const others = await Promise.all(Array.from({ length: 5 }, () => join("owner")));
  const outcomes = await statuses(
    owner.call(`PATCH /members/${ownerId}`, demote),
    ...others.map(({ call, id }, index) =>
      index % 2 ? call(`PATCH /members/${id}`, demote) : call(`POST /members/${id}/remove`),
    ),
  );
  expect(outcomes.toSorted()).toEqual([200, 200, 200, 200, 200, 409]);
  expect(await prisma.membership.count({ where: { workspaceId, role: "owner" } })).toBe(1);
});

test("of two owners who remove each other at once, one stays", async () => {
  const { join } = await testPeople();
  const [a, b] = [await join("owner"), await join("owner")];
  const outcomes = await statuses(
    a.call(`POST /members/${b.id}/remove`),
    b.call(`POST /members/${a.id}/remove`),
  );
  expect(outcomes.filter((status) => status === 200)).toHaveLength(1);
});

test("removing a person ends their key and their running work, and hands their agents to the one chosen", async () => {
  const { owner, join, tenant, prisma, workspaceId } = await testPeople(() => new Promise(() => {}));
  const [leaver, heir] = [await join("member"), await join("member")];
  const agentId = await leaver.published({ name: "Theirs" });
  const { id } = await leaver.client.conversations.create({ agentId });
  const { runId } = await leaver.client.conversations.send({ id, text: "Work" });
  await expect.poll(async () => (await leaver.client.runs.get({ id: runId })).status).toBe("running");

  const stranger = await tenant("stranger@example.com");
  const service = await owner.client.keys.create({ name: "Bot", service: true });
  for (const handOverTo of [leaver.id, stranger.actor.userId, service.member.id]) {
    const refused = owner.call(`POST /members/${leaver.id}/remove`, { json: { handOverTo } });
    expect(await failure(refused)).toMatch(/^400 invalid_input handOverTo/);
  }
  await owner.client.members.remove({ id: leaver.id, handOverTo: heir.id });

  expect(await prisma.run.findFirst({ where: { workspaceId, id: runId } })).toMatchObject({
    status: "cancelled",
  });
  expect(await failure(leaver.call("GET /agents"))).toMatch(/^401/);
  expect(await failure(leaver.browser.call("GET /agents"))).toMatch(/^403 .*in no workspace/);
  expect((await leaver.browser.client.profile.get()).workspaces).toEqual([]);
  expect((await heir.client.sharing.get({ id: agentId })).grants).toMatchObject([
    { subject: { id: heir.id }, role: "owner" },
  ]);
  const logged = await prisma.auditEvent.findMany({ where: { workspaceId, action: "member.removed" } });
  expect(logged).toMatchObject([{ actorId: owner.actor.userId, targetId: leaver.id }]);
});

test("a member can leave, and their agents then go to an owner", async () => {
  const { owner, join } = await testPeople();
  const member = await join("member");
  const id = await member.published({ name: "Theirs" });
  await member.client.members.remove({ id: member.id });
  expect((await owner.client.sharing.get({ id })).grants).toMatchObject([
    { subject: { id: owner.actor.userId }, role: "owner" },
  ]);
});

test("members are paged by name, and searched by name or email with no wildcards", async () => {
  const { owner, join } = await testPeople();
  const [first, twin, odd] = [
    await join("member", "Test Twin"),
    await join("member", "Test Twin"),
    await join("member", "Test 100%"),
  ];
  await owner.client.keys.create({ name: "Bot", service: true });
  const ids = async (query: Parameters<typeof first.client.members.list>[0]) =>
    (await first.client.members.list(query)).items.map(({ id }) => id);

  const paged: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await first.client.members.list({ limit: 1, cursor });
    paged.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  expect(paged).toHaveLength(5);
  expect(paged).toEqual(await ids({}));
  expect(await ids({ kind: "person" })).toHaveLength(4);
  expect(await ids({ search: "%" })).toEqual([odd.id]);
  expect(await ids({ search: ` ${twin.email.toUpperCase()} ` })).toEqual([twin.id]);
});

test("a group gives its people its agents, until they leave it or it is deleted", async () => {
  const { owner, join, tenant } = await testPeople();
  const member = await join("member");
  const agent = { id: await owner.published({ name: "Shared" }) };
  const { id } = await owner.client.groups.create({ name: " Finance " });
  await owner.client.sharing.update({ ...agent, changes: [{ subjectId: id, role: "user" }] });
  const canUse = async () => (await member.client.sharing.access(agent)).canUse;

  expect(await failure(owner.call("POST /groups", { json: { name: "FINANCE" } }))).toMatch(/^409/);
  expect(await failure(member.call(`PATCH /groups/${id}`, { json: { add: [member.id] } }))).toMatch(/^403/);
  const stranger = (await tenant("stranger@example.com")).actor.userId;
  const service = (await owner.client.keys.create({ name: "Bot", service: true })).member.id;
  for (const outsider of [stranger, service]) {
    const json = { name: "Renamed", add: [member.id, outsider] };
    expect(await failure(owner.call(`PATCH /groups/${id}`, { json }))).toMatch(/^400 invalid_input add:/);
  }
  expect((await member.client.groups.list({})).items).toEqual([{ id, name: "Finance", memberCount: 0 }]);

  await owner.client.groups.update({ id, add: [member.id, member.id] });
  expect((await member.client.members.list({ groupId: id })).items).toMatchObject([
    { id: member.id, groupIds: [id] },
  ]);
  expect(await canUse()).toBe(true);
  await owner.client.groups.update({ id, remove: [member.id] });
  expect(await canUse()).toBe(false);
  await owner.client.groups.update({ id, add: [member.id] });
  await owner.client.groups.delete({ id });
  expect(await canUse()).toBe(false);
});
