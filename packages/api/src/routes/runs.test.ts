import type { RunQuery } from "@retinue/contracts";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, test } from "vitest";
import { testApi } from "../test-api.ts";

test("a person pages through their own root runs, by agent and status", async () => {
  const api = await testApi(({ task, toolResults }) => {
    if (task === "Break") return { status: 400, body: { error: { message: "Refused" } } };
    if (task !== "Delegate" || toolResults.length > 0) return { text: "Done" };
    return { calls: [{ name: "invoke_agent", arguments: { prompt: "Help" } }] };
  });
  const { client, actor, published, idle } = api.owner;
  const [lead, clerk] = [await published({ name: "Lead" }), await published({ name: "Clerk" })];
  for (const messages of [
    [{ text: "Break" }],
    [{ text: "Delegate" }, { text: "Count", agentId: clerk }, { text: "Greet" }],
  ]) {
    const { id } = await client.conversations.create({ agentId: lead });
    for (const message of messages) {
      await client.conversations.send({ id, ...message });
      await idle(id);
    }
  }

  async function pages(query: Partial<RunQuery>): Promise<string[][]> {
    const { items, nextCursor } = await client.runs.list(query);
    const rest = nextCursor ? await pages({ ...query, cursor: nextCursor }) : [];
    return [items.map(({ task }) => task), ...rest];
  }
  expect(await pages({ limit: 2 })).toEqual([
    ["Greet", "Count"],
    ["Delegate", "Break"],
  ]);
  expect(await pages({ agentId: clerk })).toEqual([["Count"]]);
  expect(await pages({ purpose: "test" })).toEqual([[]]);

  const { apiKey } = await createTestMember(api.services, actor.workspaceId, { role: "admin" });
  expect((await api.caller({ authorization: `Bearer ${apiKey}` }).client.runs.list({})).items).toEqual([]);

  const { workspaceId, userId } = actor;
  await api.services.db.prisma.conversation.createMany({
    data: Array.from({ length: 500 }, (_, index) => ({
      id: `c${index}`,
      workspaceId,
      userId,
      agentId: lead,
    })),
  });
  expect(await pages({}), "a page looks at only so many chats").toEqual([
    ["Greet", "Count", "Delegate"],
    ["Break"],
  ]);
  expect(await pages({ status: "error" })).toEqual([[], ["Break"]]);
});
