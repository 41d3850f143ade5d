import {
  SCRIPTED_IMAGE,
  startHttpServer,
  startImageServer,
  startPageServer,
  startSearchServer,
} from "@retinue/testing/web";
import { expect, onTestFinished, test } from "vitest";
import { testApi } from "../test-api.ts";
import { refused } from "../test-team.ts";

/** The model makes the calls that a message lists, and answers with its tools' names or their results. */
async function rig(...servers: { close(): Promise<void> }[]) {
  for (const server of servers) onTestFinished(() => server.close());
  const { owner } = await testApi(
    ({ lastUser, toolResults, toolNames }) => {
      const calls = /CALLS(.*)END/.exec(lastUser)?.[1];
      if (calls && toolNames.length > 0 && toolResults.length === 0) return { calls: JSON.parse(calls) };
      return { text: toolResults.join("\n") || `Tools: ${toolNames.join(" ")}` };
    },
    { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true" },
  );
  const { client } = owner;
  async function ask(agentId: string, calls?: [string, object][]) {
    const { id } = await client.conversations.create({ agentId });
    const listed = calls?.map(([name, given]) => ({ name, arguments: given }));
    const { runId } = await client.conversations.send({
      id,
      text: listed ? `CALLS${JSON.stringify(listed)}END` : "Hello",
    });
    await owner.idle(id);
    return client.runs.get({ id: runId });
  }
  return { owner, client, ask };
}

test("web tools are offered once they are set up, and a key stays with its address", async () => {
  const pages = await startPageServer({
    "/": `<title>Tea</title>${"<p>Green tea is steamed.</p>".repeat(800)}<p>The end.`,
  });
  const search = await startSearchServer("brave", () => [
    { title: "Tea", url: pages.url, snippet: "Leaves" },
  ]);
  const images = await startImageServer();
  const { owner, client, ask } = await rig(pages, search, images);
  const { id } = await client.agents.create({
    name: "Lead",
    webTools: ["web_search", "read_web_page", "generate_image"],
  });
  const { warnings } = await client.agents.publish({ id });
  expect(warnings.filter(({ code }) => code === "web_tool_not_set_up")).toHaveLength(2);
  expect((await ask(id)).text.match(/web_search|read_web_page|generate_image/g)).toEqual(["read_web_page"]);

  const providerId = (await client.providers.create(images.provider)).id;
  const stored = await client.webTools.update({
    search: search.choice,
    images: { providerId, model: "gpt-image-1", priceUsd: 0.04 },
  });
  expect(stored.search).toEqual({ service: "brave", address: search.url, hasKey: true });
  const moved = { service: "brave", address: pages.url } as const;
  await expect(client.webTools.update({ search: moved })).rejects.toMatchObject(
    refused("invalid_input", "key again"),
  );
  await expect(client.webTools.testSearch(moved)).rejects.toMatchObject(
    refused("invalid_input", "key again"),
  );
  expect(pages.requests).toEqual([]);
  expect((await client.webTools.testSearch({ ...search.choice, apiKey: "wrong" })).message).toContain(
    "refused the key",
  );
  expect((await client.webTools.testImages({ providerId, model: "linked-image" })).ok).toBe(true);
  expect(images.requests.at(-1)?.headers.authorization).toBeUndefined();

  const run = await ask(id, [
    ["web_search", { query: "tea" }],
    ["read_web_page", { url: pages.url, part: 2 }],
    ["generate_image", { prompt: "A cup" }],
  ]);
  expect(run.text).toMatch(/\[cite:\w{8}\] Tea\n.*\nLeaves[\s\S]*The end\./);
  const image = await owner.call(`GET /files/${run.files[0]?.id}/content`);
  expect(Buffer.from(await image.arrayBuffer())).toEqual(SCRIPTED_IMAGE);
  expect(run.usage.outputTokens).toBeGreaterThan(272);
});

test("an imported action is called with the person's key, which no reply reveals", async () => {
  const shop = await startHttpServer(({ target, headers }) =>
    target === "/items/logo"
      ? { body: SCRIPTED_IMAGE, headers: { "content-type": "image/png" } }
      : { status: 404, json: { target, seen: headers.authorization } },
  );
  const { owner, client, ask } = await rig(shop);
  const yaml = "\uFEFFopenapi: 3.0.3\r\npaths:\r\n  /items/{id}:\r\n    get: { operationId: item }\r\n";
  const file = await owner.upload("shop.yaml", Buffer.from(yaml, "utf16le"));
  const { operations } = await client.actions.readOpenApi({ fileId: file.id });
  const { id } = await client.integrations.create({
    kind: "http",
    name: "Shop",
    address: shop.url,
    auth: { type: "header" },
  });
  const add = operations.flatMap(({ action }) => action ?? []);
  await client.actions.change({ id, add });
  await expect(client.actions.change({ id, add })).rejects.toMatchObject(refused("conflict"));
  await owner.call("POST /connections", { json: { integrationId: id, secret: "the-shop-key" } });

  const agentId = await owner.published({ name: "Lead", integrations: [{ id, tools: ["shop__item"] }] });
  const run = await ask(agentId, [
    ["shop__item", { id: "a/b" }],
    ["shop__item", { id: "logo" }],
  ]);
  expect(run.text).toContain('HTTP 404\n\n{"target":"/items/a%2Fb","seen":"Bearer [secret]"}');
  expect(run.files).toMatchObject([{ name: expect.stringMatching(/^item-\w+\.png$/) }]);
});
