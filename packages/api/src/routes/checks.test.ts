import { type AgentPatch, mentionText } from "@retinue/contracts";
import { expect, test } from "vitest";
import { testApi } from "../test-api.ts";
import { calling, testTeam } from "../test-team.ts";

type Caller = Pick<Awaited<ReturnType<typeof testApi>>["owner"], "client">;

/** Without a model there is always `no_model`, which is not what these tests are about. */
function building({ client }: Caller) {
  const draft = async (name: string, config: AgentPatch = {}) =>
    (await client.agents.create({ name, description: name, ...config })).id;
  async function change(id: string, config: AgentPatch = {}) {
    await client.agents.update({ id, ...config });
    await client.agents.publish({ id });
    return id;
  }
  const checks = async (id: string) =>
    (await client.checks.list({ id })).checks.filter(({ code }) => code !== "no_model");
  return {
    draft,
    change,
    checks,
    live: async (name: string, config?: AgentPatch) => change(await draft(name, config)),
    codes: async (id: string) => (await checks(id)).map(({ code }) => code),
    async map(id: string) {
      const team = await client.checks.team({ id });
      const name = (key: string) => team.members.find((member) => member.key === key)?.name;
      const lines = team.calls.map(({ from, to, problem }) =>
        `${name(from)}>${name(to)} ${problem ?? ""}`.trim(),
      );
      return { ...team, lines, anyone: team.anyKeys.map(name) };
    },
  };
}

test("each fault of a subagent or a mention comes with its fix, and a publish warns in the same words", async () => {
  const { client } = (await testApi()).owner;
  const { draft, live, checks } = building({ client });
  const gone = await live("Gone");
  const unpublished = await draft("Unready");
  const closed = await live("Closed", { callable: false });
  const deep = await draft("Deep");
  const changed = await live("Changed", { description: "Checks invoices", ...calling(deep) });
  const twin = await live("Twin", { description: "Checks the invoice." });
  const removed = await live("Removed");
  await client.agents.update({ id: changed, instructions: "Newer" });
  const id = await draft("Lead", {
    instructions: `Ask unready, ${mentionText("agent", changed, "Old")} or ${mentionText("agent", removed, "Old")}, with ${mentionText("skill", "lost", "Tone")}.`,
    ...calling(gone, unpublished, closed, changed, twin),
  });
  await client.agents.delete({ id: gone });

  const found = await checks(id);
  expect(found.map(({ code, agentIds, fixes }) => [code, agentIds, fixes.map((fix) => fix.do)])).toEqual([
    ["subagent_deleted", [gone], ["detach"]],
    ["subagent_unpublished", [unpublished], ["publish", "open"]],
    ["subagent_not_callable", [closed], ["detach", "open"]],
    ["subagent_changed", [changed], ["publish", "open"]],
    ["nested_unpublished", [deep], ["publish", "open"]],
    ["subagents_alike", [changed, twin], ["open", "open"]],
    ["subagent_not_mentioned", [twin], ["write"]],
    ["mention_removed", [], ["attach", "unmention"]],
    ["mention_removed", [], ["unmention"]],
  ]);
  const { warnings } = await client.agents.publish({ id });
  expect(warnings.slice(1)).toEqual(found.map(({ code, message }) => ({ code, message })));
});

test("cycles and depth are judged on the versions that would run, and a chain on its stages", async () => {
  const { owner } = await testApi();
  const { draft, live, change, checks, codes, map } = building(owner);
  const d = await live("D");
  const c = await live("C", calling(d));
  const b = await live("B", calling(c));
  const a = await live("Ann", calling(b));
  const id = await live("Lead", { instructions: "Ask Ann.", ...calling(a) });
  expect(await checks(id)).toMatchObject([
    {
      message: expect.stringContaining(
        "Lead → Ann → B → C → D is 4 levels deep, and this agent's depth limit is 3",
      ),
      fixes: [{ do: "deepen", maxDepth: 4 }],
    },
  ]);
  expect((await map(id)).members.filter(({ beyondDepth }) => beyondDepth)).toMatchObject([{ id: d }]);
  await change(id, { delegation: { maxDepth: 4 } });
  expect(await codes(id)).toEqual([]);

  await change(a, { delegation: { agents: [{ id: b }, { id }], maxDepth: 3 } });
  expect(await checks(id)).toMatchObject([
    { code: "cycle", message: expect.stringContaining("Lead → Ann → Lead") },
    { code: "too_deep", message: expect.stringContaining("Ann's depth limit is 3") },
  ]);
  expect((await map(id)).lines).toEqual(["Lead>Ann", "Ann>B", "Ann>Lead cycle", "B>C", "C>D too_deep"]);
  await change(id, { delegation: { agents: [{ id: a, version: 1 }] } });
  expect(await codes(id)).toEqual([]);
  expect((await map(id)).members[1]).toMatchObject({ version: 1, pinned: true });

  const stages = [
    { name: "Read", steps: [{ agentId: d, prompt: "Go" }] },
    { name: "", steps: [] },
  ];
  const chain = await live("Line", { chain: { stages } });
  expect((await owner.client.checks.list({ id: chain })).checks).toMatchObject([{ code: "stage_empty" }]);
  expect((await map(chain)).calls).toMatchObject([{ to: d, stages: [{ number: 1, name: "Read" }] }]);
  const caller = await live("Caller", { instructions: "Start Line.", ...calling(chain) });
  expect(await codes(caller)).toEqual([]);
  expect(await codes(await draft("Top", { instructions: "Caller", ...calling(caller) }))).toEqual([
    "nested_chain",
  ]);
});

test("the map and the checks show only what the viewer may know of other people's agents", async () => {
  const { author, colleague } = await testTeam();
  const theirs = building(author);
  const secret = await theirs.live("Secret");
  const known = await theirs.live("Known");
  const used = await theirs.live("Used", { instructions: "Secret", ...calling(secret, known) });
  const closed = await theirs.live("Closed", calling(known));
  const unready = await theirs.draft("Unready", { description: "Secret" });
  const id = await theirs.draft("Lead", calling(used, closed, unready));
  await author.client.agents.update({ id: used, name: "Secret", description: "Secret" });
  await author.share(id, colleague.id, "editor");
  for (const shared of [used, known]) await author.share(shared, colleague.id, "user");

  const mine = building(colleague);
  const team = await mine.map(id);
  expect(team.lines).toEqual(["Lead>Used", "Lead>Closed", "Lead>Unready", "Used>Known"]);
  expect(team.members[1]).toMatchObject({ callsHidden: true, hasUnpublishedChanges: false, clones: false });
  // Gaps in sharing name agents at every depth, as the Share dialog does.
  const checks = (await mine.checks(id)).filter(({ code }) => code !== "subagent_not_shared");
  expect(JSON.stringify([team, checks])).not.toMatch(new RegExp(`Secret|${secret}|"publish"`));

  await colleague.client.agents.update({ id, delegation: { mode: "any" } });
  expect((await mine.map(id)).anyone).toEqual(["Known", "Used"]);
  expect(await mine.codes(id)).toEqual([]);
});

test("tools are counted as the model is offered them, and a subagent's connection is asked of the person", async () => {
  let offered = 0;
  const { owner } = await testApi(({ toolNames }) => {
    offered = toolNames.length;
    return { text: "Done." };
  });
  const { client } = owner;
  const { draft, live, change, checks, codes } = building(owner);
  const books = await client.integrations.create({
    kind: "http",
    name: "Books",
    address: "https://books.example.com",
    auth: { type: "header" },
  });
  const add = Array.from({ length: 22 }, (_, index) => ({
    name: `read_${index}`,
    description: "Reads.",
    method: "GET" as const,
    path: `/${index}`,
  }));
  await client.actions.change({ id: books.id, add });
  const tools = add.map(({ name }) => `${books.slug}__${name}`);
  const id = await live("Clerk", { integrations: [{ id: books.id, tools }], approvals: { bash: "deny" } });
  const chat = await client.conversations.create({ agentId: id });
  await client.conversations.send({ id: chat.id, text: "Hello" });
  await owner.idle(chat.id);
  expect(await checks(id)).toMatchObject([
    {
      code: "too_many_tools",
      message: expect.stringContaining(`offered ${offered} tools. With more than 30`),
    },
    { code: "no_connection", fixes: [{ do: "connect", integration: { id: books.id } }] },
  ]);
  await change(id, { approvals: { edit_file: "deny" } });
  expect(await codes(id)).toEqual(["no_connection"]);

  const lead = await draft("Lead", { instructions: "Ask Clerk.", ...calling(id) });
  expect(await checks(lead)).toMatchObject([{ code: "no_connection", agentIds: [id] }]);
  await client.connections.create({ integrationId: books.id, secret: "key" });
  expect([await codes(lead), await codes(id)]).toEqual([[], []]);
});
