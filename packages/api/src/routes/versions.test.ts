import { callableAgents, draftAgent } from "@retinue/workspace";
import { expect, test } from "vitest";
import { calling, refused, testTeam } from "../test-team.ts";

test("the history has each publish with its note, and nobody publishes or replaces an edit unseen", async () => {
  const { author, colleague } = await testTeam();
  const { agents, versions } = author.client;
  const id = await author.published({ name: "Checker", instructions: "First" });
  await author.share(id, colleague.id, "editor");
  const seen = await agents.update({ id, instructions: "Second", approvals: { bash: "deny" } });
  const { revision } = await colleague.client.agents.update({ id, description: "Unseen" });
  await draftAgent(author.actor, id);

  await expect(agents.publish({ id, revision: seen.revision })).rejects.toMatchObject(refused("conflict"));
  await expect(agents.publish({ id, note: "x".repeat(501) })).rejects.toMatchObject(refused("invalid_input"));
  await colleague.client.agents.publish({ id, revision, note: " Stricter <b> " });
  const first = await versions.list({ id, limit: 1 });
  expect(first.items).toMatchObject([
    { version: 2, note: "Stricter <b>", publishedBy: "Test Colleague", live: true },
  ]);
  expect(await versions.list({ id, limit: 1, cursor: first.nextCursor ?? "" })).toMatchObject({
    items: [{ version: 1, note: "", publishedBy: "Test Author", live: false }],
    nextCursor: null,
  });
  await expect(versions.get({ id, number: 3 })).rejects.toMatchObject(refused("not_found"));
  await expect(versions.restore({ id, version: 3 })).rejects.toMatchObject(refused("not_found"));

  await expect(versions.restore({ id, version: 1, revision: seen.revision })).rejects.toMatchObject(
    refused("conflict"),
  );
  const { agent } = await versions.restore({ id, version: 1, revision });
  expect(agent).toMatchObject({ ...(await versions.get({ id, number: 1 })).config, version: 2 });
  expect([agent.approvals, agent.hasUnpublishedChanges]).toEqual([{}, true]);
});

test("a duplicate is private and unpublished, and names what its maker may not attach", async () => {
  const { author, colleague } = await testTeam();
  const open = await author.published({ name: "Open" });
  const closed = await author.published({ name: "Closed" });
  const gone = await author.published({ name: "Gone" });
  const pinned = { id: open, version: 1 };
  const id = await author.published({
    name: `${"n".repeat(72)}🧾 long`,
    instructions: "Route.",
    delegation: { agents: [pinned, { id: closed }, { id: gone }] },
  });
  await author.client.agents.delete({ id: gone });
  for (const shared of [id, open]) await author.share(shared, colleague.id, "editor");

  const { agent, leftOut } = await colleague.client.versions.duplicate({ id });
  expect(agent).toMatchObject({
    name: `${"n".repeat(72)} (copy)`,
    instructions: "Route.",
    role: "owner",
    version: null,
    delegation: { agents: [pinned] },
  });
  expect(leftOut).toEqual([
    "The subagent Closed, which only its editors and owners may attach.",
    "A subagent that was deleted.",
  ]);
  await expect(author.client.agents.get({ id: agent.id })).rejects.toMatchObject(refused("not_found"));
});

test("only an owner finds and brings back a deleted agent, and its grants and parents then hold again", async () => {
  const { author, colleague, reader, audited } = await testTeam();
  const { agents, versions } = author.client;
  const id = await author.published({ name: "Checker" });
  const other = await author.published({ name: "Other" });
  const parent = await author.published({ name: "Lead", ...calling(id) });
  await author.share(id, colleague.id, "editor");
  await author.share(id, reader.id, "user");
  for (const deleted of [id, other]) await agents.delete({ id: deleted });

  const first = await versions.deleted({ limit: 1 });
  const second = await versions.deleted({ cursor: first.nextCursor ?? "" });
  expect([...first.items, ...second.items]).toMatchObject([{ id: other }, { name: "Checker", version: 1 }]);
  expect((await colleague.client.versions.deleted({})).items).toEqual([]);
  await expect(colleague.client.versions.undelete({ id })).rejects.toMatchObject(refused("not_found"));

  await Promise.all([versions.undelete({ id }), versions.undelete({ id })]);
  expect(await reader.names()).toEqual(["Checker"]);
  expect((await agents.subagents({ id: parent })).items).toMatchObject([{ id, version: 1 }]);
  expect((await audited(id)).filter(({ action }) => action === "agent.undeleted")).toHaveLength(1);
});

test("a pin names a callable version, is set by the target's editors, and never outlasts the target", async () => {
  const { author, colleague } = await testTeam();
  const { agents } = author.client;
  const child = await author.published({ name: "Checker" });
  await agents.update({ id: child, callable: false });
  await agents.publish({ id: child });
  const id = await author.published({ name: "Lead", ...calling(child) });
  await author.share(id, colleague.id, "editor");
  const pin = ({ client }: typeof author, version?: number) =>
    client.agents.update({ id, delegation: { agents: [{ id: child, version }] } });

  await expect(pin(author, 3)).rejects.toMatchObject(refused("invalid_input", "has no version 3"));
  await expect(pin(author, 2)).rejects.toMatchObject(refused("invalid_input", "takes no work"));
  await expect(pin(colleague, 1)).rejects.toMatchObject(refused("invalid_input", "Only an editor"));
  await pin(author, 1);
  await colleague.client.agents.update({ id, instructions: "The pin blocks no other edit." });
  expect((await pin(colleague)).delegation.agents).toEqual([{ id: child }]);

  const called = async () =>
    (await callableAgents(author.actor, [child], { [child]: 1 })).map(({ version }) => version);
  expect(await called()).toEqual([]);
  await agents.update({ id: child, callable: true });
  await agents.publish({ id: child });
  expect(await called()).toEqual([1]);
  await agents.unpublish({ id: child });
  expect(await called()).toEqual([]);
  await agents.rollback({ id: child, version: 3 });
  await agents.delete({ id: child });
  expect(await called()).toEqual([]);
});

test("an edit may follow its sender's unanswered one, but nobody else's", async () => {
  const { agents } = (await testTeam()).author.client;
  const { id, revision } = await agents.create({ name: "Checker" });
  const last = (sent: string) =>
    agents.update({ id, revision, instructions: "Last words", inFlight: { instructions: sent } });
  await agents.update({ id, revision, instructions: "Last" });
  await expect(last("Another's")).rejects.toMatchObject(refused("conflict"));
  expect((await last("Last")).instructions).toBe("Last words");
  await expect(last("Last words")).rejects.toMatchObject(refused("conflict"));
});

test("a chain keeps its stages and pins when it is restored or duplicated, without steps that are not its maker's", async () => {
  const { author, colleague } = await testTeam();
  const { agents, versions } = author.client;
  const open = await author.published({ name: "Open" });
  const closed = await author.published({ name: "Closed" });
  const chainOf = (...ids: string[]) => ({
    stages: [{ name: "Ask", steps: ids.map((agentId) => ({ agentId, prompt: "{{message}}" })) }],
  });
  const pinned = { id: open, version: 1 };
  const id = await author.published({
    name: "Flow",
    chain: chainOf(open, closed),
    delegation: { agents: [pinned] },
  });
  await agents.update({ id, chain: chainOf(closed) });
  expect(await versions.restore({ id, version: 1 })).toMatchObject({
    agent: { hasUnpublishedChanges: false, delegation: { agents: [pinned, { id: closed }] } },
    leftOut: [],
  });

  for (const shared of [id, open]) await author.share(shared, colleague.id, "editor");
  const { agent } = await colleague.client.versions.duplicate({ id });
  expect(agent).toMatchObject({ chain: chainOf(open), delegation: { agents: [pinned] } });
  const lead = await agents.create({ name: "Lead", ...calling(id, open) });
  expect((await agents.subagents({ id: lead.id })).items).toMatchObject([
    { isChain: true },
    { isChain: false },
  ]);
});

test("Share looks below a pin, and a rollback sets no pin that an edit could not", async () => {
  const { author, colleague } = await testTeam();
  const { agents, sharing } = author.client;
  const child = await author.published({
    name: "Child",
    ...calling(await author.published({ name: "Former" })),
  });
  await agents.update({ id: child, ...calling(await author.published({ name: "Present" })) });
  await agents.publish({ id: child });
  const id = await author.published({ name: "Lead", delegation: { agents: [{ id: child, version: 1 }] } });
  await author.share(id, colleague.id, "editor");
  const gaps = async () => (await sharing.check({ id })).gaps.map(({ agent }) => agent.name);
  expect(await gaps()).toEqual(["Child", "Former"]);
  await agents.update({ id, ...calling(child) });
  expect(await gaps()).toEqual(["Child", "Present", "Former"]);

  await agents.publish({ id });
  await expect(colleague.client.agents.rollback({ id, version: 1 })).rejects.toMatchObject(
    refused("forbidden", "pin Child again"),
  );
  expect(await agents.rollback({ id, version: 1 })).toEqual({ version: 1 });
});

test("an agent stored without starters or a chain shows no changes, and its owner's heir can undelete it", async () => {
  const { api, admin, author, colleague } = await testTeam();
  const id = await author.published({ name: "Old" });
  await api.services.db.unscoped("Prisma cannot remove a key from JSON").$executeRaw`
    WITH draft AS (UPDATE "Agent" SET draft = draft - 'starters' - 'chain' WHERE id = ${id})
    UPDATE "AgentVersion" SET config = config - 'starters' - 'chain' WHERE "agentId" = ${id}`;
  const unchanged = { hasUnpublishedChanges: false, isChain: false, starters: [] };
  expect(await author.client.agents.get({ id })).toMatchObject(unchanged);
  expect(await author.client.agents.update({ id, name: "Old" })).toMatchObject(unchanged);

  await author.client.agents.delete({ id });
  await admin.client.members.remove({ id: author.id, handOverTo: colleague.id });
  await colleague.client.versions.undelete({ id });
  expect(await colleague.client.agents.get({ id })).toMatchObject({ role: "owner", version: 1 });
});
