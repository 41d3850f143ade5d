import { AgentConfig, EVERYONE, type MentionKind, mentionText } from "@retinue/contracts";
import { expect, test, vi } from "vitest";
import type { z } from "zod";
import {
  type Actor,
  createCollection,
  createSkill,
  deleteAgent,
  deleteCollection,
  deleteSkill,
  publishAgent,
  updateAgent,
  updateCollection,
  updateSkill,
} from "../index.ts";
import { newAgent, newOwner, testServices } from "../test-services.ts";
import { resolveMentions } from "./resolve.ts";

const skillNamed = (name: string) => [
  { path: "SKILL.md", text: `---\nname: ${name}\ndescription: Adds up.\n---\nAdd.` },
];

test("the model hears today's name of what is attached, and of nothing else", async () => {
  const services = await testServices();
  const [owner, stranger] = await Promise.all([newOwner(services), newOwner(services)]);
  const { id } = await newAgent(owner, { name: "First" });
  await publishAgent(owner, id);
  const skill = await createSkill(owner, { files: skillNamed("first"), audience: EVERYONE });
  const collection = await createCollection(owner, { name: "First", description: "", audience: EVERYONE });
  const ids: [MentionKind, string][] = [
    ["agent", id],
    ["skill", skill.id],
    ["knowledge", collection.id],
  ];
  const instructions = ids.map(([kind, id]) => mentionText(kind, id, "Old")).join("\n\t");
  const attached = {
    delegation: { agents: [{ id }] },
    skills: [{ id: skill.id }],
    knowledge: [{ id: collection.id }],
  };
  async function heard(actor: Actor, config: Partial<z.input<typeof AgentConfig>>) {
    const parsed = AgentConfig.parse({ name: "Lead", instructions, ...config });
    return (await resolveMentions(actor, parsed)).instructions.split("\n\t");
  }
  const gone = "Old (unavailable)";

  await updateAgent(owner, id, { name: "Second" });
  await publishAgent(owner, id);
  await updateAgent(owner, id, { name: "Only a draft" });
  await updateSkill(owner, skill.id, { write: skillNamed("second"), remove: [] });
  await updateCollection(owner, collection.id, { name: "Second" });
  const agent = `Second (agent_id "${id}")`;
  expect(await heard(owner, attached)).toEqual([agent, "second (skill)", "Second (collection)"]);
  expect(await heard(owner, { delegation: { mode: "any" } })).toEqual([agent, gone, gone]);
  expect(await heard(owner, { delegation: { agents: [{ id, version: 1 }] } })).toContain(
    `First (agent_id "${id}")`,
  );

  expect(await heard(owner, {})).toEqual([gone, gone, gone]);
  expect(await heard(owner, { delegation: { mode: "off", agents: [{ id }] } })).toEqual([gone, gone, gone]);
  expect(await heard(stranger, attached)).toEqual([gone, gone, gone]);
  const withoutAccess = { ...owner, userId: stranger.userId };
  expect(await heard(withoutAccess, attached)).toContain(agent);
  for (const delegation of [{ agents: [{ id }], onNoAccess: "hide" as const }, { mode: "any" as const }])
    expect(await heard(withoutAccess, { delegation })).toEqual([gone, gone, gone]);

  await deleteAgent(owner, id);
  await deleteSkill(owner, skill.id);
  await deleteCollection(owner, collection.id);
  expect(await heard(owner, attached)).toEqual([gone, gone, gone]);

  const reach = vi.fn(() => services);
  const watched = Object.defineProperty({ ...owner }, "services", { get: reach });
  expect(await heard(watched, { ...attached, instructions: "Write to @nobody." })).toEqual([
    "Write to @nobody.",
  ]);
  expect(reach, "without a mention, nothing is read").not.toHaveBeenCalled();
});
