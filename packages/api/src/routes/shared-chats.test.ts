import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { failure, testApi } from "../test-api.ts";

const WRITE_FILE = { name: "write_file", arguments: { path: "made.txt", content: "made" } };

/** A member's chat with an upload and a file that its run made. The reader is the workspace's owner. */
async function answeredChat() {
  const api = await testApi(({ lastUser, toolResults }) => {
    if (toolResults.length > 0) return { text: "Done" };
    return { calls: [lastUser === "Run it" ? { name: "bash", arguments: { command: "true" } } : WRITE_FILE] };
  });
  const { workspaceId } = api.owner.actor;
  const { actor, apiKey } = await createTestMember(api.services, workspaceId, { role: "member" });
  const person = { actor, ...api.caller({ authorization: `Bearer ${apiKey}` }) };
  const agentId = await person.published({ name: "Lead", approvals: { bash: "ask" } });

  async function chatAbout(fileName: string) {
    const { id } = await person.client.conversations.create({ agentId });
    const upload = await person.upload(fileName, "uploaded");
    const { runId } = await person.client.conversations.send({
      id,
      text: "Secret plan",
      fileIds: [upload.id],
    });
    await person.idle(id);
    const [made] = (await person.client.runs.get({ id: runId })).files;
    const chat = `/conversations/${id}`;
    const files = [`/files/${upload.id}/content`, `/files/${made?.id}/content`];
    return {
      id,
      runId,
      upload,
      paths: [chat, `${chat}/messages`, `${chat}/events`, `/runs/${runId}`, ...files],
    };
  }

  const chat = await chatAbout("first.txt");
  const share = (shared: boolean) => person.client.conversations.update({ id: chat.id, shared });
  return { ...api, person, reader: api.owner, agentId, chat, chatAbout, share };
}

/** The distinct statuses that these paths answer with. */
async function statuses({ call }: { call(route: string): Promise<Response> }, paths: string[]) {
  const responses = await Promise.all(paths.map((path) => call(`GET ${path}`)));
  await Promise.all(responses.map(({ body }) => body?.cancel()));
  return [...new Set(responses.map(({ status }) => status))];
}

test("sharing opens one chat with its files to the workspace's people, until it is taken back", async () => {
  const { services, tenant, person, reader, chat, chatAbout, share } = await answeredChat();
  const other = await chatAbout("second.txt");
  expect(await statuses(reader, chat.paths)).toEqual([404]);

  await share(true);
  await share(true);
  expect(await statuses(reader, chat.paths)).toEqual([200]);
  expect(await statuses(reader, other.paths)).toEqual([404]);
  expect(await statuses(await tenant("other@example.com"), chat.paths)).toEqual([404]);
  expect(await (await reader.call(`GET /files/${chat.upload.id}/content`)).text()).toBe("uploaded");
  expect(await reader.client.conversations.get({ id: chat.id })).toMatchObject({
    shared: true,
    unread: false,
    person: { id: person.actor.userId, name: "Test member" },
  });
  expect((await reader.client.conversations.list({})).items).toEqual([]);

  const stream = await reader.call(`GET /conversations/${chat.id}/events`);
  await share(false);
  // It resolves only once the server has ended the stream.
  await stream.text();
  expect(await statuses(reader, chat.paths)).toEqual([404]);

  const audit = await services.db.prisma.auditEvent.findMany({
    where: { workspaceId: person.actor.workspaceId, targetId: chat.id },
    orderBy: { action: "asc" },
  });
  expect(audit).toMatchObject([
    { action: "chat.shared", actorId: person.actor.userId, targetName: "Chat with Lead" },
    { action: "chat.unshared", actorId: person.actor.userId, targetName: "Chat with Lead" },
  ]);
});

test("a reader changes nothing in a shared chat, and cannot take its files into their own", async () => {
  const { person, reader, chat, share } = await answeredChat();
  const { id } = chat;
  await share(true);
  const { runId } = await person.client.conversations.send({ id, text: "Run it" });
  const pending = async () => (await person.client.approvals.list({ status: "pending" })).items;
  await expect.poll(pending).toHaveLength(1);
  const approvals = await pending();
  const before = await person.client.conversations.get({ id });

  const attempts: [string, object?][] = [
    [`POST /conversations/${id}/messages`, { text: "Hi" }],
    [`POST /conversations/${id}/cancel`, {}],
    [`POST /conversations/${id}/approve-all`, {}],
    [`POST /conversations/${id}/retry-call`, { callId: approvals[0]?.id }],
    [`PATCH /conversations/${id}`, { title: "Mine" }],
    [`PATCH /conversations/${id}`, { shared: false }],
    [`PATCH /conversations/${id}`, { readEventId: before.lastEventId }],
    [`DELETE /conversations/${id}`],
    [`POST /runs/${runId}/cancel`, {}],
    [`POST /runs/${runId}/messages`, { text: "Hi" }],
    [`POST /approvals/${approvals[0]?.id}`, { decision: "approve" }],
    [`POST /conversations/${await reader.chat()}/messages`, { text: "Hi", fileIds: [chat.upload.id] }],
  ];
  for (const [route, json] of attempts) {
    expect(await failure(reader.call(route, { json })), route).toMatch(/^404 /);
  }
  expect((await reader.client.approvals.list({})).items).toEqual([]);
  expect(await pending()).toEqual(approvals);
  expect(await person.client.conversations.get({ id })).toEqual(before);
});

test("a chat stays readable when its agent is taken away, and says why it takes no more", async () => {
  const { reader: owner, person } = await answeredChat();
  const agent = { id: await owner.published({ name: "Advisor" }) };
  const grant = (role: "user" | null) =>
    owner.client.sharing.update({ ...agent, changes: [{ subjectId: person.actor.userId, role }] });
  await grant("user");
  const { id } = await person.client.conversations.create({ agentId: agent.id });
  await person.client.conversations.send({ id, text: "Hi" });
  await person.idle(id);
  await owner.client.agents.update({ ...agent, name: "A draft's name" });

  async function expectClosed(closedBecause: string) {
    const { conversations } = person.client;
    expect(await conversations.get({ id })).toMatchObject({ agentName: "Advisor", closedBecause });
    expect((await conversations.list({})).items[0]).toMatchObject({ id, agentName: "Advisor" });
    expect((await conversations.messages({ id })).items).toMatchObject([{ text: "Hi" }, { text: "Done" }]);
    await expect(conversations.send({ id, text: "More" })).rejects.toThrow();
  }
  await grant(null);
  await expectClosed("no_access");
  await grant("user");
  expect(await person.client.conversations.get({ id })).toMatchObject({ closedBecause: null });
  await owner.client.agents.unpublish(agent);
  await expectClosed("unpublished");
  await owner.client.agents.delete(agent);
  await expectClosed("deleted");
});

test("a service key neither reads a shared chat nor shares its own", async () => {
  const { owner, caller, chat, share } = await answeredChat();
  const { apiKey, member } = await owner.client.keys.create({ name: "Nightly", service: true });
  const service = caller({ authorization: `Bearer ${apiKey}` });
  await share(true);
  expect(await statuses(service, chat.paths)).toEqual([404]);

  const agentId = await owner.published({ name: "Advisor" });
  await owner.client.sharing.update({ id: agentId, changes: [{ subjectId: member.id, role: "user" }] });
  const { id } = await service.client.conversations.create({ agentId });
  expect(await failure(service.call(`PATCH /conversations/${id}`, { json: { shared: true } }))).toMatch(
    /^403 /,
  );
  expect(await statuses(owner, [`/conversations/${id}`])).toEqual([404]);
});
