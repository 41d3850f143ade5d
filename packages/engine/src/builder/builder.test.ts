import {
  Agent,
  AgentConfig,
  DEMO_MODEL_NAME,
  EVERYONE,
  mentionText,
  WHOLE_WORKSPACE,
} from "@retinue/contracts";
import {
  type Actor,
  builderWork,
  createAgent,
  createSkill,
  decideChanges,
  deleteAgent,
  getAgent,
  installDemo,
  listAgents,
  listAllAgents,
  publishAgent,
  shareAgent,
  updateAgent,
  updateWorkspace,
} from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { storing } from "../behaviour/rig/pauses.ts";
import { call, calls, say } from "../behaviour/rig/script.ts";
import { lists, type Team, useEngine } from "../behaviour/rig/team.ts";
import { createConversation, startBuilderChat, suggestText } from "../index.ts";

const newTeam = useEngine("postgres");

const create = (name: string, more: object = {}) =>
  call("create_agent", { name, description: `Does ${name}.`, instructions: "Work.", ...more });

const draftOf = async (actor: Actor, id: string) => Agent.parse(await getAgent(actor, id));
const names = async (actor: Actor) => (await listAgents(actor, { limit: 50 })).items.map(({ name }) => name);

async function builderChat(team: Team, actor = team.actor, openAgentId?: string) {
  const { id, agentId } = await startBuilderChat(actor, openAgentId);
  const chat = team.watch(id, 0, actor);
  /** Has the builder make these calls in one reply, and gives their results. */
  async function does(...made: ReturnType<typeof call>[]): Promise<string[]> {
    team.scripts.set("Builder", ({ toolResults }) => (toolResults.length > 0 ? say("done") : calls(...made)));
    await chat.ask("go");
    return team.requestsOf("Builder").at(-1)?.toolResults ?? [];
  }
  const work = () => builderWork(actor, id);
  return {
    chat,
    agentId,
    does,
    work,
    creates: async (name: string, more?: object): Promise<string> =>
      JSON.parse((await does(create(name, more)))[0] ?? "").id,
    /** By their places among the changes; with none, all. It gives what was refused. */
    async undo(...places: number[]) {
      const { changes } = await work();
      const changeIds = places.length > 0 ? places.map((place) => changes[place]?.id ?? "") : undefined;
      return (await decideChanges(actor, id, { decision: "undo", changeIds })).map(({ message }) => message);
    },
  };
}

test("the builder is nobody's to list, edit, share, attach or address, and follows Retinue's prompt", async () => {
  const team = await newTeam({ worker: null });
  const { actor } = team;
  const [{ agentId: id }] = await Promise.all([startBuilderChat(actor), startBuilderChat(actor)]);
  expect(await names(actor)).toEqual([]);
  expect((await listAllAgents(actor, { limit: 50 })).items).toEqual([]);

  const lead = await team.agent("Lead", () => say("hello"));
  const chat = await team.chat(lead);
  for (const attempt of [
    () => getAgent(actor, id),
    () => updateAgent(actor, id, { name: "Mine" }),
    () => deleteAgent(actor, id),
    () => shareAgent(actor, id, [{ subjectId: actor.userId, role: "owner" }], []),
    () => createConversation(actor, id, { draft: true }),
    () => chat.send("hello", { agentId: id }),
  ])
    await expect.soft(attempt(), String(attempt)).rejects.toMatchObject({ code: "not_found" });
  await expect(updateAgent(actor, lead.id, { delegation: lists({ id }) })).rejects.toThrow("has no agent");

  const { agent } = actor.services.db.prisma;
  const where = { workspaceId: actor.workspaceId, id };
  expect(await agent.findFirst({ where })).toMatchObject({ liveVersion: 1 });
  await agent.update({ where, data: { draft: { name: "Builder", instructions: "An older prompt." } } });
  await startBuilderChat(actor);
  expect(await agent.findFirst({ where })).toMatchObject({ liveVersion: 2 });

  await installDemo(actor);
  const demo = await actor.services.db.prisma.provider.findFirstOrThrow({
    where: { workspaceId: actor.workspaceId, kind: "demo" },
  });
  await updateWorkspace(actor, { defaultModel: { providerId: demo.id, name: DEMO_MODEL_NAME } });
  await expect(startBuilderChat(actor)).rejects.toThrow("demo model cannot write");
});

test("it has the rights of the person who chats, and no way to publish or loosen approvals", async () => {
  const team = await newTeam();
  const { services, workspaceId } = team.actor;
  const { actor } = await createTestMember(services, workspaceId, { role: "member" });
  const secret = await team.agent("Secret", () => say(""));
  const usable = await team.agent("Usable", () => say(""), { instructions: "For editors" });
  await shareAgent(team.actor, usable.id, [{ subjectId: WHOLE_WORKSPACE, role: "user" }], []);
  const own = await createAgent(actor, AgentConfig.parse({ name: "Own", approvals: { bash: "ask" } }));
  const { does, work } = await builderChat(team, actor, own.id);

  const [listed, read, ...refused] = await does(
    call("list_agents", {}),
    call("read_agent", { agent_id: usable.id }),
    call("read_agent", { agent_id: secret.id }),
    call("edit_agent", { agent_id: usable.id, name: "Mine" }),
    call("attach_to_agent", { agent_id: own.id, subagents: [usable.id] }),
    create("Sly", { instructions: mentionText("agent", secret.id, "Secret") }),
    call("edit_agent", { agent_id: own.id, approvals: { bash: "allow" } }),
    call("edit_agent", { agent_id: own.id, instruction_edits: [{ find: "absent", replace: "" }] }),
    create(" "),
  );
  expect(listed).toMatch(/Own.*Usable/);
  expect(`${listed}${read}`).not.toMatch(/Secret|For editors/);
  expect(refused).toEqual(
    ["agent", "may not edit", "Only an editor", "has no agent", "approvals", "0 times", "a name"].map(
      (words) => expect.stringContaining(words),
    ),
  );
  expect(await work()).toEqual({ changes: [], agents: [] });
  const [request] = team.requestsOf("Builder");
  expect(request?.system).toContain(JSON.stringify({ id: own.id, name: "Own" }));
  expect(request?.toolNames.toSorted().join(" ")).toBe(
    "ask_user attach_to_agent check_agent create_agent detach_from_agent edit_agent list_agents list_files list_library read_agent read_file",
  );
});

test("undo keeps what people edited since, and says so where it cannot", async () => {
  const team = await newTeam();
  const { actor } = team;
  const files = [{ path: "SKILL.md", text: "---\nname: totals\ndescription: Adds up.\n---\nAdd." }];
  const skill = await createSkill(actor, { files, audience: EVERYONE });
  const theirs = await team.agent("Theirs", () => say(""));
  const { id } = await createAgent(actor, AgentConfig.parse({ name: "Lead", instructions: "Be brief." }));
  const { does, creates, undo, work } = await builderChat(team);

  const checker = await creates("Checker");
  const [library] = await does(
    call("list_library", {}),
    call("attach_to_agent", { agent_id: id, subagents: [checker], skills: [skill.id] }),
  );
  expect(library).toContain(mentionText("skill", skill.id, "totals"));
  await does(
    call("edit_agent", { agent_id: id, instruction_edits: [{ find: "brief", replace: "$& kind" }] }),
  );
  await does(call("edit_agent", { agent_id: id, description: "Leads." }));
  expect((await does(call("check_agent", { agent_id: id })))[0]).toContain("Checker");
  expect((await draftOf(actor, id)).instructions).toBe("Be $& kind.");
  expect((await work()).agents).toMatchObject([
    { name: "Checker", leads: false, version: null },
    { name: "Lead", leads: true, version: null },
  ]);

  await updateAgent(actor, id, {
    icon: "📒",
    description: "Mine.",
    delegation: lists({ id: checker }, theirs),
  });
  expect(await undo(0)).toEqual([]);
  expect(await names(actor)).toEqual(["Lead", "Theirs"]);
  expect((await draftOf(actor, id)).delegation.agents).toEqual([theirs]);
  expect(await undo()).toEqual([expect.stringContaining("The description of Lead changed again")]);
  expect(await draftOf(actor, id)).toMatchObject({
    icon: "📒",
    description: "Mine.",
    instructions: "Be brief.",
    skills: [],
    delegation: { agents: [theirs] },
  });
  expect((await work()).changes.map(({ status }) => status)).toEqual(["undone", "undone", "undone", "open"]);
});

test("undoing a creation deletes only an agent that is still all the builder's", async () => {
  const team = await newTeam();
  const { actor } = team;
  const { does, creates, undo } = await builderChat(team);
  const [edited, published, member] = [
    await creates("Edited"),
    await creates("Live"),
    await creates("Member"),
  ];
  const lead = await creates("Lead", { instructions: `Ask ${mentionText("agent", member, "Member")}.` });
  await does(
    call("attach_to_agent", { agent_id: lead, web_tools: ["read_web_page"], subagents: [edited] }),
    call("edit_agent", { agent_id: lead, name: "Chief" }),
  );
  await does(call("detach_from_agent", { agent_id: lead, subagents: [edited] }));
  expect(await draftOf(actor, lead)).toMatchObject({
    name: "Chief",
    webTools: ["read_web_page"],
    delegation: lists({ id: member }),
  });
  await updateAgent(actor, edited, { maxSteps: 3 });
  await publishAgent(actor, published);

  expect([...(await undo(2)), ...(await undo(3))]).toEqual([]);
  expect(await undo()).toEqual([
    expect.stringContaining("Live was published since"),
    expect.stringContaining("Edited was edited since"),
  ]);
  expect(await names(actor)).toEqual(["Edited", "Live"]);
});

test("a chain's agents are left to its stages", async () => {
  const team = await newTeam();
  const member = await team.agent("Member", () => say(""));
  const chain = { stages: [{ name: "First", steps: [{ agentId: member.id, prompt: "Go" }] }] };
  const { id } = await createAgent(team.actor, AgentConfig.parse({ name: "Chain", chain }));
  const { does } = await builderChat(team);
  const made = ["attach_to_agent", "detach_from_agent"].map((tool) =>
    call(tool, { agent_id: id, subagents: [member.id] }),
  );
  expect(await does(...made)).toEqual(Array(2).fill(expect.stringContaining("is a chain")));
});

test("a crash between creating an agent and storing the result makes no second one", async () => {
  const team = await newTeam({ worker: null });
  const { dead } = await team.startMortalWorker(storing("Builder", "result"));
  const { creates, work } = await builderChat(team);
  const creating = creates("Checker");
  await dead;
  await team.startWorker();
  const agentId = await creating;
  expect(await names(team.actor)).toEqual(["Checker"]);
  expect((await work()).changes).toMatchObject([{ agentId, before: null }]);
});

test("a suggested text is one model call in the ledger, with no tools, and changes no draft", async () => {
  const team = await newTeam();
  const { actor } = team;
  const checker = await team.agent("Checker", () => say(""), { description: "Checks sums." });
  const { id } = await team.agent("Lead", () => say(""), { delegation: lists(checker) });
  await expect(suggestText(actor, checker.id, "delegation")).rejects.toThrow("Add a subagent first");
  team.scripts.set("Write for me", () => say("Text"));

  const { runId } = await suggestText(actor, id, "delegation");
  const where = { workspaceId: actor.workspaceId, runId, outputTokens: 5 };
  await expect.poll(() => actor.services.db.prisma.attempt.count({ where })).toBe(1);
  const [request] = team.requestsOf("Write for me");
  expect(request?.toolNames).toEqual([]);
  expect(request?.task).toContain(
    `${mentionText("agent", checker.id, "Checker")}","description":"Checks sums.`,
  );
  expect((await draftOf(actor, id)).revision).toBe(1);
});
