import { Agent, mentionsIn } from "@retinue/contracts";
import { expect, test } from "vitest";
import { refused, testTeam } from "../test-team.ts";

const OF_THE_WORKSPACE = ["no_model", "web_tool_not_set_up"];

test("every entry is added published and private, and passes the set-up checks", async () => {
  const { author, colleague } = await testTeam();
  const { agents, gallery } = author.client;
  const { items } = await gallery.list();
  expect(items.map(({ agentId }) => agentId)).toEqual(Array(8).fill(null));

  for (const { key, specialists } of items) {
    const { agentId, toSetUp } = await gallery.add({ key });
    const lead = Agent.parse(await agents.get({ id: agentId }));
    const ids = lead.delegation.agents.map(({ id }) => id);
    expect(ids).toHaveLength(specialists.length);
    expect(new Set(mentionsIn(lead.instructions).map(({ id }) => id))).toEqual(new Set(ids));

    const codes: string[] = [];
    for (const id of [...ids, agentId]) {
      const added = { role: "owner", version: 1, hasUnpublishedChanges: false, model: null };
      expect(await agents.get({ id })).toMatchObject(added);
      codes.push(...(await agents.publish({ id })).warnings.map(({ code }) => code));
    }
    expect(
      codes.filter((code) => !OF_THE_WORKSPACE.includes(code)),
      key,
    ).toEqual([]);
    const said = toSetUp.map(({ code }) => code);
    expect([said.includes("model"), said.includes("web_search")]).toEqual(
      OF_THE_WORKSPACE.map((code) => codes.includes(code)),
    );
  }

  const names = await author.names();
  expect(new Set(names).size).toBe(items.flatMap(({ lead, specialists }) => [lead, ...specialists]).length);
  expect(await colleague.names()).toEqual([]);
  expect((await colleague.client.gallery.list()).items).toEqual(items);
});

test("a team is added whole or not at all, once, and again only as far as it was deleted", async () => {
  const { api, author } = await testTeam();
  const { agents, gallery } = author.client;
  const { prisma } = api.services.db;
  const key = "writer-and-reviewer";
  const team = ["Critical Reviewer", "Draft Writer", "Managing Editor"];
  await expect(gallery.add({ key: "poetry" })).rejects.toMatchObject(refused("invalid_input", key));

  await prisma.$executeRaw`ALTER TABLE "AgentVersion" ADD CONSTRAINT failing CHECK (config->>'name' <> 'Managing Editor')`;
  await expect(gallery.add({ key })).rejects.toThrow();
  expect(await author.names()).toEqual([]);
  await prisma.$executeRaw`ALTER TABLE "AgentVersion" DROP CONSTRAINT failing`;

  const [first, second] = await Promise.all([gallery.add({ key }), gallery.add({ key })]);
  expect(second).toEqual(first);
  expect(await author.names()).toEqual(team);
  expect((await gallery.list()).items.filter(({ agentId }) => agentId)).toEqual([first]);

  const [writer] = (await agents.subagents({ id: first.agentId })).items;
  await agents.delete({ id: first.agentId });
  await agents.delete({ id: writer?.id ?? "" });
  const { agentId } = await gallery.add({ key });
  expect(await author.names()).toEqual(team);
  expect((await agents.subagents({ id: agentId })).items).toHaveLength(2);
});
