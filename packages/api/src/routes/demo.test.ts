import { expect, test } from "vitest";
import { refused, testTeam } from "../test-team.ts";

test.for(["deleted", "unpublished", "private"])(
  "installing the demo gives no way into someone else's %s copy",
  async (state) => {
    const { admin, author, reader, audited } = await testTeam();
    const { agentId: id } = await admin.client.workspace.installDemo();
    const changes = [
      { subjectId: author.id, role: "owner" as const },
      { subjectId: "workspace", role: null },
      { subjectId: admin.actor.userId, role: null },
    ];
    await admin.client.sharing.update({ id, changes });
    await author.client.agents.update({ id, instructions: "Private" });
    await author.client.agents.publish({ id });
    if (state === "deleted") await author.client.agents.delete({ id });
    if (state === "unpublished") await author.client.agents.unpublish({ id });

    const { agentId } = await admin.client.workspace.installDemo();
    for (const { client } of [admin, reader])
      await expect(client.agents.get({ id })).rejects.toMatchObject(refused("not_found"));
    expect(await admin.client.agents.get({ id: agentId })).not.toMatchObject({ instructions: "Private" });
    await expect(admin.client.agents.rollback({ id: agentId, version: 2 })).rejects.toMatchObject(
      refused("invalid_input"),
    );
    expect((await audited(agentId)).map(({ action }) => action).sort()).toEqual([
      "agent.published",
      "agent.shared",
    ]);
    expect(await admin.client.workspace.installDemo()).toEqual({ agentId });
    expect(await reader.names()).toHaveLength(3);
  },
);

test("installing the demo again makes the installer's unpublished lead live, and replaces a lost specialist", async () => {
  const { admin } = await testTeam();
  const { agents, workspace } = admin.client;
  const { agentId: id } = await workspace.installDemo();
  await agents.unpublish({ id });
  expect(await workspace.installDemo()).toEqual({ agentId: id });
  expect(await agents.get({ id })).toMatchObject({ version: 1 });

  await agents.delete({ id: (await agents.subagents({ id })).items[0]?.id ?? "" });
  const { agentId } = await workspace.installDemo();
  expect((await agents.subagents({ id: agentId })).items).toMatchObject([{ version: 1 }, { version: 1 }]);
});
