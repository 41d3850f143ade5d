import type { ConnectionChoice } from "@retinue/contracts";
import { startWorker } from "@retinue/engine";
import { startProtectedMcpServer } from "@retinue/testing/oauth";
import { openServices } from "@retinue/workspace";
import { expect, onTestFinished, test } from "vitest";
import { refused } from "../../test-team.ts";
import { closing, connectionsRig } from "./rig.ts";
import { TOOL, team } from "./team.ts";

test("a nested subagent calls the server as the person who chats, never as its author", async () => {
  const { api, author, authors, colleague, oauth, mcp, ask, callers } = await team();
  await author.connections.update({ id: authors.id, shared: true });
  const chat = await ask();
  expect(await chat.card()).toMatchObject({ need: "connect", path: ["Lead", "Middle", "Researcher"] });
  expect(mcp.calls).toEqual([]);
  const own = await colleague.signIn("second-account");
  expect(await chat.end()).toEqual({
    callers: ["second-account"],
    text: expect.stringContaining("second-account"),
  });

  const services = await openServices(api.services.config, "test");
  const secondWorker = await startWorker(services);
  onTestFinished(() => secondWorker.stop().then(() => services.close()));
  oauth.expireAccessTokens();
  expect(await callers(5)).toEqual(Array(5).fill("second-account"));
  expect(oauth.refreshCount()).toBe(1);

  oauth.withdraw("second-account");
  const later = await ask(2);
  expect(await later.card()).toMatchObject({ need: "renew", connectionId: own.id });
  await colleague.signIn("second-account", { connectionId: own.id });
  expect((await later.end()).callers).toEqual(["second-account", "second-account"]);
});

test("an agent that asks, or names a shared or preconfigured connection, calls through that one alone", async () => {
  const { admin, author, authors, colleague, oauth, integrationId, ask, choose, callers } = await team();
  const { decide } = colleague.client.connectionRequests;
  const own = await colleague.signIn("second-account");

  await choose({ use: "ask" });
  const asked = await ask();
  const { id, need } = await asked.card();
  expect(need).toBe("pick");
  await expect(decide({ id, decision: "retry", connectionId: authors.id })).rejects.toMatchObject(
    refused("invalid_input"),
  );
  await decide({ id, decision: "retry", connectionId: own.id });
  expect((await asked.end()).callers).toEqual(["second-account"]);
  expect(await callers(1, asked.id)).toEqual(["second-account"]);
  const askedAgain = await ask();
  await askedAgain.card();
  await colleague.signIn("second-account", { conversationId: askedAgain.id });
  expect((await askedAgain.end()).callers).toEqual(["second-account"]);

  await author.connections.update({ id: authors.id, shared: true });
  await choose({ use: "shared", id: authors.id });
  expect(await callers()).toEqual(["first-account"]);
  await author.connections.update({ id: authors.id, shared: false });
  expect(await (await ask()).end()).toEqual({
    callers: [],
    text: expect.stringContaining("no longer open to others"),
  });

  await choose({ use: "preconfigured", id: authors.id });
  expect(await callers()).toEqual(["first-account"]);
  oauth.withdraw("first-account");
  const stalled = await ask();
  expect(await stalled.card()).toMatchObject({ need: "renew", ownerName: "Test Author", fixed: true });
  await author.signIn("first-account", { connectionId: authors.id });
  expect((await stalled.end()).callers).toEqual(["first-account"]);

  const audience = { restricted: true, allowedIds: [colleague.actor.userId] };
  await admin.client.integrations.update({ id: integrationId, audience });
  expect(await callers()).toEqual([]);
});

test("a lent connection stops serving a person who loses a restricted server, even in the middle of a run", async () => {
  const { admin, author, authors, integrationId, ask, choose, callers, beforeStoring } = await team();
  await choose({ use: "preconfigured", id: authors.id });
  expect(await callers()).toEqual(["first-account"]);

  const audience = { restricted: true, allowedIds: [author.actor.userId] };
  await beforeStoring(
    (run, step) => run === "Researcher" && step === "attempt",
    () => admin.client.integrations.update({ id: integrationId, audience }),
  );
  expect(await (await ask()).end()).toEqual({
    callers: [],
    text: expect.stringContaining("may no longer use it"),
  });
  expect(await (await ask()).end()).toEqual({
    callers: [],
    text: expect.stringContaining("restricted to other people"),
  });
});

test("after a change of address a call waits, and the new server sees only a token that was given for it", async () => {
  const { admin, colleague, oauth, integrationId, ask } = await team();
  const own = await colleague.signIn("second-account");
  const seen = new Set<string | null>();
  const moved = await closing(
    startProtectedMcpServer(oauth, {
      tools: [{ name: "whoami", readOnly: true }],
      intercept: ({ headers }) => void seen.add(headers.get("authorization")),
    }),
  );
  await admin.client.integrations.update({ id: integrationId, address: moved.url });
  const chat = await ask();
  expect(await chat.card()).toMatchObject({ need: "renew", connectionId: own.id });
  expect([...seen]).toEqual([null]);

  await colleague.signIn("second-account", { connectionId: own.id });
  expect((await chat.end()).callers).toEqual([]);
  expect(moved.calls).toMatchObject([{ caller: "second-account" }]);
  expect([...seen].map((token) => oauth.accountOf(token, moved.url))).toEqual([null, "second-account"]);
});

test("only its owner lends a connection to an agent: no other editor adds it, widens it or brings it back", async () => {
  const { admin, author, colleague, oauth, integrationId } = await connectionsRig(() => ({ text: "Found." }));
  const { id: connectionId } = await author.signIn("first-account");
  const using = (connection: ConnectionChoice, tools = [TOOL], id = integrationId) => ({
    integrations: [{ id, tools, connection }],
  });
  const lent = { use: "preconfigured", id: connectionId } as const;
  const id = await author.published({ name: "Researcher", description: "Finds things." });
  await author.client.sharing.update({
    id,
    changes: [{ subjectId: colleague.actor.userId, role: "editor" }],
  });
  const [owners, editors] = [author.client.agents, colleague.client.agents];
  const invalid = (words: string) => refused("invalid_input", words);
  const warnings = async () => (await editors.publish({ id })).warnings.map(({ code }) => code);

  await expect(editors.update({ id, ...using(lent) })).rejects.toMatchObject(invalid("your own"));
  await expect(owners.update({ id, ...using({ ...lent, use: "shared" }) })).rejects.toMatchObject(
    invalid("no shared"),
  );
  const other = await admin.client.integrations.create({ kind: "http", name: "Books", address: oauth.url });
  await expect(owners.update({ id, ...using(lent, [], other.id) })).rejects.toMatchObject(
    invalid("your own"),
  );

  await owners.update({ id, ...using(lent, []) });
  await expect(editors.update({ id, ...using(lent) })).rejects.toMatchObject(invalid("add tools"));
  await owners.update({ id, ...using(lent) });
  await editors.update({ id, instructions: "Be brief." });
  expect(await warnings()).toEqual([]);
  expect((await author.client.versions.duplicate({ id })).agent).toMatchObject(using(lent));
  const withoutLending = {
    agent: using({ use: "default" }),
    leftOut: [expect.stringContaining("someone else's to lend")],
  };
  expect(await colleague.client.versions.duplicate({ id })).toMatchObject(withoutLending);

  await owners.update({ id, ...using({ use: "default" }) });
  expect(await colleague.client.versions.restore({ id, version: 2 })).toMatchObject(withoutLending);
  expect(await warnings()).toEqual(["no_connection"]);
  await expect(editors.rollback({ id, version: 2 })).rejects.toMatchObject(
    refused("forbidden", "Test Author"),
  );
  const pinning = { name: "Lead", delegation: { agents: [{ id, version: 2 }] } };
  await expect(editors.create(pinning)).rejects.toMatchObject(invalid("connection of Test Author's"));
  await owners.create(pinning);
  await owners.rollback({ id, version: 2 });

  await owners.update({ id, ...using(lent) });
  oauth.withdraw("first-account");
  await author.connections.test({ id: connectionId });
  expect(await warnings()).toEqual(["connection_expired"]);
  await author.connections.revoke({ id: connectionId });
  expect(await warnings()).toEqual(["connection_gone"]);
});
