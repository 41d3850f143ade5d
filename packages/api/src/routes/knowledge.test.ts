import { expect, test } from "vitest";
import { testApi } from "../test-api.ts";

test("a PDF opens in place, a web page only downloads, and a deleted collection warns on publishing", async () => {
  const { client, call, upload } = (await testApi()).owner;
  const { id } = await client.knowledge.create({ name: "Policies" });
  async function original(name: string) {
    const document = await client.knowledge.addDocument({ id, fileId: (await upload(name, name)).id });
    const response = await call(`GET /documents/${document.id}/content`);
    expect(await response.text()).toBe(name);
    return `${response.headers.get("content-type")} ${response.headers.get("content-disposition")}`;
  }
  expect(await original("東京.pdf")).toMatch(/^application\/pdf inline;.*%E6%9D%B1/);
  expect(await original("page.html")).toMatch(/^application\/octet-stream attachment;/);

  const agent = await client.agents.create({ name: "Policy", knowledge: [{ id }] });
  const warnings = async () =>
    (await client.agents.publish({ id: agent.id })).warnings.map(({ code }) => code);
  expect(await warnings()).toContain("collection_empty");
  await client.knowledge.delete({ id });
  expect(await warnings()).toContain("collection_deleted");
});
