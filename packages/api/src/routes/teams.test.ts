import { mentionText, remarkText } from "@retinue/contracts";
import { createTestMember } from "@retinue/workspace/testing";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { testApi } from "../test-api.ts";

const file = (path: string, ...lines: string[]) => ({ path, content: lines.join("\n") });
const agent = (name: string, ...lines: string[]) =>
  file(`agents/${name}.md`, "---", `name: ${name}`, ...lines, "---");
const skillMd = "---\nname: totals\ndescription: For invoices.\n---\nAdd them up.";

test("teams travel as files", async () => {
  const api = await testApi();
  const { client, upload, actor } = api.owner;
  const other = (await api.tenant("other@example.com")).client;
  const provider = {
    kind: "custom" as const,
    baseUrl: "https://models.example.com",
    models: [{ name: "m" }],
  };
  const [{ id: providerId }] = await Promise.all([
    client.providers.create(provider),
    other.providers.create(provider),
  ]);
  const zip = zipSync({ "SKILL.md": Buffer.from(skillMd), "logo.png": Uint8Array.of(137, 0, 255) });
  const skill = await client.skills.import({ fileId: (await upload("totals.zip", zip)).id });
  const clerk = await api.owner.published({
    name: "Clerk",
    description: "a: b # c  \\n\nd",
    skills: [{ id: skill.id }],
  });
  const { id: lead } = await client.agents.create({
    name: "Lead",
    model: { providerId, name: "m" },
    instructions: ` Ask ${mentionText("agent", clerk, "Old name")}.\r\n---\n`,
    delegation: { agents: [{ id: clerk }], maxDepth: 2 },
  });
  await client.agents.create({
    name: "Flow",
    chain: { stages: [{ name: "One", steps: [{ agentId: lead, prompt: "{{message}}" }] }] },
  });
  const { files } = await client.teams.export();

  expect(
    files.find(({ path }) => path === "agents/lead.md")?.content,
    "only names, and only what differs",
  ).toBe(
    "---\nname: Lead\nmodel: m\ndelegation:\n  maxDepth: 2\nsubagents:\n  - Clerk\n---\n\nAsk @[Clerk](agent).\n---\n",
  );
  expect((await client.teams.exportAgent({ id: lead })).files.map(({ path }) => path)).toEqual([
    "agents/clerk.md",
    "agents/lead.md",
    "skills/totals/logo.png",
    "skills/totals/SKILL.md",
  ]);

  const before = await client.agents.get({ id: lead });
  const commented = files.map((one) =>
    one.path.startsWith("agents/") ? { ...one, content: one.content.replace("\n", "\n# Ours\n") } : one,
  );
  for (const same of [files, commented]) {
    const { changes } = await client.teams.import({ files: same });
    expect(
      changes.map(({ action }) => action),
      "a round trip changes nothing",
    ).toEqual(Array(4).fill("unchanged"));
  }
  expect(await client.agents.get({ id: lead })).toEqual(before);
  expect(await client.skills.get({ id: skill.id })).toMatchObject({ revision: 1 });

  const bad = [
    agent("A", "maxSteps: many", "delegation:", "  depth: 2"),
    agent("B", "model: gone", "subagents:", "  - A", "  - Nobody"),
    agent("C", "icon: x", "icon: y"),
    agent("D", "max_steps: 3"),
    file("agents/E.md", "No front matter"),
    file("skills/x/SKILL.md", "---", "name: Not Valid", "---"),
  ];
  const refused = await other.teams.import({ files: [...files, ...bad] });
  expect(refused.problems.map(remarkText), "every problem at once").toEqual(
    [
      "agents/A.md, line 3: maxSteps",
      'agents/A.md, line 5: delegation: Unrecognized key: "depth"',
      'agents/B.md, line 3: No provider here offers "gone"',
      'agents/B.md, line 6: There is no agent named "Nobody"',
      "agents/C.md, line 4: This is not valid YAML",
      "agents/D.md, line 3: max_steps is not a field. Write maxSteps.",
      "agents/E.md, line 1: Start the file",
      'skills/x/SKILL.md, line 2: "Not Valid" cannot be a name',
    ].map((start) => expect.stringContaining(start)),
  );
  const { fingerprint } = await other.teams.import({ files, dryRun: true });
  expect(
    [(await other.agents.list({})).items, (await other.skills.list({})).items],
    "nothing is half imported",
  ).toEqual([[], []]);

  await other.teams.import({ files, fingerprint });
  expect((await other.teams.export()).files, "another workspace gets the same team").toEqual(files);
  expect((await other.agents.list({})).items.map(({ version }) => version)).toEqual([null, null, null]);
  await expect(other.teams.import({ files, fingerprint }), "a stale preview").rejects.toMatchObject({
    status: 409,
  });

  const oneLine = `outputSchema: {${Array.from({ length: 20_000 }, (_, key) => `a${key}: 1`).join()}}`;
  for (const [cause, ...given] of [
    ["whole folder", file("SKILL.md", skillMd)],
    ["may hold secrets", file("totals/SKILL.md", skillMd), file("totals/.env", "KEY=1")],
    ["commas", agent("Wide", oneLine)],
  ] as const) {
    const { problems } = await client.teams.import({ files: [...given] });
    expect(problems.map(remarkText)).toEqual([expect.stringContaining(cause)]);
  }

  const edited = await client.teams.import({
    files: [agent("Clerk", "skills: [totals]", "maxSteps: 7"), file("totals/SKILL.md", skillMd)],
  });
  expect(edited.changes.map(({ diff }) => diff)).toEqual([
    expect.stringContaining("+maxSteps: 7"),
    expect.stringContaining("logo.png is removed"),
  ]);
  expect(await client.agents.get({ id: clerk })).toMatchObject({
    maxSteps: 7,
    version: 1,
    hasUnpublishedChanges: true,
  });
  expect(await client.skills.get({ id: skill.id })).toMatchObject({
    revision: 2,
    files: [{ path: "SKILL.md" }],
  });

  const grader = Buffer.from("---\nname: grader\n---\nGrade it.");
  for (const folder of ["", "totals/", "skills/totals/"]) {
    const packed = zipSync({
      [`${folder}SKILL.md`]: Buffer.from(skillMd),
      [`${folder}agents/grader.md`]: grader,
    });
    const { changes } = await client.teams.import({
      fileId: (await upload("a.zip", packed)).id,
      dryRun: true,
    });
    expect(changes, "a skill keeps its own agents/").toMatchObject([
      { kind: "skill", diff: expect.stringContaining("+Grade it.") },
    ]);
  }
  const loose = [file("SKILL.md", skillMd), file("grader.md", grader.toString())];
  expect(
    (await client.teams.import({ files: loose, dryRun: true })).changes.map(({ kind }) => kind),
    "but not files that were only chosen with it",
  ).toEqual(["agent", "skill"]);

  const collection = await client.knowledge.create({ name: "Policies" });
  const ledger = await client.integrations.create({
    kind: "http",
    name: "Ledger",
    address: "https://ledger.example.com",
  });
  const byHand = [
    agent(
      "Ping",
      "subagents: [Pong, { name: clerk, version: 1 }]",
      "knowledge: [Policies]",
      "integrations: [{ name: Ledger, tools: [], connection: ask }]",
      "outputSchema: { properties: { total: { type: number }, id: { type: string } }, type: object }",
    ),
    agent("Pong", "subagents: [Ping]"),
  ];
  await client.teams.import({ files: byHand });
  const again = await client.teams.import({ files: byHand });
  expect(
    again.changes.map(({ action }) => action),
    "a file written by hand is pushed once",
  ).toEqual(["unchanged", "unchanged"]);
  const [ping, pong] = (await client.agents.list({ search: "ng" })).items;
  expect(await client.agents.get({ id: ping?.id ?? "" })).toMatchObject({
    delegation: { agents: [{ id: pong?.id }, { id: clerk, version: 1 }] },
    knowledge: [{ id: collection.id }],
    integrations: [{ id: ledger.id, connection: { use: "ask" } }],
  });
  await client.agents.delete({ id: pong?.id ?? "" });
  await client.agents.create({ name: "Clerk" });
  const untidy = await client.teams.import({ files: (await client.teams.export()).files });
  expect(
    untidy.changes.map(({ action }) => action),
    "also with namesakes and a deleted subagent",
  ).toEqual(Array(6).fill("unchanged"));

  const { apiKey } = await createTestMember(api.services, actor.workspaceId, { role: "member" });
  const member = api.caller({ authorization: `Bearer ${apiKey}` }).client;
  expect((await member.teams.export()).files, "only with one's own rights").toEqual([]);
  const reaching = await member.teams.import({
    files: [agent("Mine", "subagents: [Clerk]"), file("totals/SKILL.md", skillMd, "More")],
  });
  expect(reaching.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('no agent named "Clerk"'),
    expect.stringContaining("only its author or an admin"),
  ]);
  expect((await member.teams.import({ files: [agent("Lead")] })).changes).toMatchObject([
    { action: "create" },
  ]);
  expect(await client.agents.get({ id: lead })).toEqual(before);

  const claude = await member.teams.import({
    files: [
      file(".claude/agents/README.md", "# Ours"),
      file(
        ".claude/agents/reviewer.md",
        "---",
        "description: Use when: asked #1.\\nSo:",
        'user: "Check it"',
        "tools: Read, WebSearch, Task",
        "model: sonnet",
        "color: red",
        "maxTurns: 9",
        "---",
        "Review.",
      ),
    ],
  });
  expect(claude.notes.map(remarkText), "what Claude Code's files lose").toEqual(
    [
      "README.md: Skipped",
      "line 4: Not carried over from tools: Task.",
      'line 5: The model "sonnet"',
      "line 6: color",
    ].map((part) => expect.stringContaining(part)),
  );
  const [reviewer] = (await member.agents.list({ search: "reviewer" })).items;
  expect(await member.agents.get({ id: reviewer?.id ?? "" })).toMatchObject({
    description: 'Use when: asked #1.\nSo: user: "Check it"',
    instructions: "Review.",
    maxSteps: 9,
    webTools: ["web_search"],
    approvals: { bash: "deny", write_file: "deny", edit_file: "deny" },
  });
});
