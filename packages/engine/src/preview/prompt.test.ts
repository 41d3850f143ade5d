import { AgentConfig, EVERYONE, mentionText, type PromptPreview } from "@retinue/contracts";
import type { ScriptedRequest } from "@retinue/testing";
import { createAgent, createSkill, updateAgent } from "@retinue/workspace";
import { expect, it } from "vitest";
import { calls, delegate, echo, say, turns } from "../behaviour/rig/script.ts";
import { lists, useEngine } from "../behaviour/rig/team.ts";
import { createConversation, previewPrompt } from "../index.ts";

const newTeam = useEngine("postgres");

function shown({ request }: PromptPreview) {
  return { system: request?.system, tools: request?.tools.map(({ tokens: _tokens, ...tool }) => tool) };
}

function received(request: ScriptedRequest | undefined) {
  return { system: request?.system, tools: request?.body.tools?.map((tool) => tool.function) };
}

it("shows the very prompt and tools that the model then receives, from a chat and as a subagent", async () => {
  const team = await newTeam();
  const { actor } = team;
  const text = "---\nname: totals\ndescription: Adds up.\n---\nAdd.";
  const skill = await createSkill(actor, { files: [{ path: "SKILL.md", text }], audience: EVERYONE });
  const clerk = await team.agent("Clerk", () => say("Filed"), { description: "Files things." });
  const checker = await team.agent("Checker", () => say('{"ok":true}'), {
    instructions: `Ask ${mentionText("agent", clerk.id, "Clerk")}.`,
    delegation: lists(clerk),
    skills: [{ id: skill.id }],
    approvals: { edit_file: "deny" },
    outputSchema: { type: "object" },
  });
  const lead = await team.agent("Lead", turns(calls(delegate(checker, "check")), echo));
  await updateAgent(actor, lead.id, { instructions: "Only in the draft.", delegation: lists(checker) });

  const asRoot = await previewPrompt(actor, { id: lead.id, as: "root" });
  const asSubagent = await previewPrompt(actor, { id: checker.id, as: "subagent" });
  const where = { workspaceId: actor.workspaceId };
  expect(await actor.services.db.prisma.conversation.count({ where })).toBe(0);
  expect(team.model.requests).toEqual([]);

  await team.watch((await createConversation(actor, lead.id, { draft: true })).id).ask("go");
  expect(asRoot.request?.system).toContain("Only in the draft.");
  expect(shown(asRoot)).toEqual(received(team.requestsOf("Lead")[0]));
  expect(asSubagent.request?.tools.map(({ name }) => name)).toContain("read_skill");
  expect(shown(asSubagent)).toEqual(received(team.requestsOf("Checker")[0]));

  const chain = { stages: [{ name: "Check", steps: [{ agentId: checker.id, prompt: "Check it." }] }] };
  const { id } = await createAgent(actor, AgentConfig.parse({ name: "Chain", chain }));
  expect((await previewPrompt(actor, { id, as: "root" })).request).toBeNull();
});
