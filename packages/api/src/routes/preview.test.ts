import type { AgentPatch } from "@retinue/contracts";
import { beforeEach, expect, it } from "vitest";
import { calling, refused, testTeam } from "../test-team.ts";

let team: Awaited<ReturnType<typeof testTeam>>;
beforeEach(async () => {
  team = await testTeam();
});

async function published(name: string, config: AgentPatch = {}, edit?: AgentPatch): Promise<string> {
  const { agents } = team.author.client;
  const { id } = await agents.create({ name, ...config });
  await agents.publish({ id });
  if (edit) await agents.update({ id, ...edit });
  return id;
}

it("gives a user the published starters and input schema, and the draft's only to editors", async () => {
  const { author, reader } = team;
  const live = { starters: ["Live"], inputSchema: { type: "object" } };
  const id = await published("Greeter", live, { starters: ["Draft"], inputSchema: null });
  await author.share(id, reader.id, "user");

  expect(await reader.client.preview.opening({ id })).toEqual(live);
  expect(await author.client.preview.opening({ id, of: "draft" })).toEqual({
    starters: ["Draft"],
    inputSchema: null,
  });
  await expect(reader.client.preview.opening({ id, of: "draft" })).rejects.toMatchObject(
    refused("forbidden"),
  );
});

it("names subagents whose drafts a test does not run, at every depth, and only to their editors", async () => {
  const { author, colleague } = team;
  const { id: fresh } = await author.client.agents.create({ name: "Fresh" });
  const deep = await published("Deep", {}, { instructions: "Changed" });
  const middle = await published("Middle", calling(deep));
  const pinned = await published("Pinned", {}, { instructions: "Changed" });
  await author.client.agents.publish({ id: pinned });
  const agents = [{ id: middle }, { id: fresh }, { id: pinned, version: 1 }];
  const id = await published("Top", {}, { delegation: { agents } });
  await author.client.agents.update({ id: deep, ...calling(id) });

  expect((await author.client.preview.unpublished({ id })).items).toMatchObject([
    { name: "Fresh", version: null, through: [] },
    { name: "Pinned", version: 1, pinned: true },
    { name: "Deep", version: 1, pinned: false, through: ["Middle"] },
  ]);
  const chain = { stages: [{ name: "One", steps: [{ agentId: pinned, prompt: "Go" }] }] };
  const chained = await author.client.agents.create({ name: "Chain", chain, delegation: { agents } });
  expect((await author.client.preview.unpublished({ id: chained.id })).items).toMatchObject([
    { name: "Pinned", version: 1, pinned: true },
  ]);

  await author.share(id, colleague.id, "editor");
  await author.share(middle, colleague.id, "user");
  await author.share(deep, colleague.id, "user");
  expect((await colleague.client.preview.unpublished({ id })).items).toEqual([]);
});

it("lets only editors start or continue a test, and keeps tests out of the list of chats", async () => {
  const { author, colleague } = team;
  const { conversations } = colleague.client;
  const agentId = await published("Tested");
  await author.share(agentId, colleague.id, "editor");
  const { id } = await conversations.create({ agentId, draft: true });
  expect((await conversations.list({})).items).toEqual([]);
  expect((await conversations.list({ purpose: "test", agentId })).items).toMatchObject([{ id, draft: true }]);

  await author.share(agentId, colleague.id, "user");
  await expect(conversations.create({ agentId, draft: true })).rejects.toMatchObject(refused("forbidden"));
  await expect(conversations.send({ id, text: "Hello" })).rejects.toMatchObject(refused("forbidden"));
  expect((await conversations.get({ id })).closedBecause).toBe("no_access");
});

it("titles a test chat by its form's values, and refuses to share it", async () => {
  const { agents, conversations } = team.author.client;
  const agent = await agents.create({ name: "Form", inputSchema: { type: "object" } });
  const { id } = await conversations.create({ agentId: agent.id, draft: true });
  await conversations.send({ id, input: { vendor: "Corner Bistro", amount: 12 } });

  await expect(conversations.update({ id, shared: true })).rejects.toMatchObject(refused("conflict"));
  expect(await conversations.get({ id })).toMatchObject({ title: "Corner Bistro · 12", shared: false });
});
