import { ActionChanges, ModelInfo, NewIntegration } from "@retinue/contracts";
import { gate } from "@retinue/testing";
import { startHttpServer, startImageServer, startSearchServer } from "@retinue/testing/web";
import { inspectServer } from "@retinue/tools";
import { changeActions, createIntegration, createProvider, updateWebTools } from "@retinue/workspace";
import { expect, it, onTestFinished } from "vitest";
import { decideApproval, getRun, startRerun } from "../index.ts";
import { call, calls, delegate, echo, resultIn, say, turns, withClones } from "./rig/script.ts";
import { lists, type Team, useEngine } from "./rig/team.ts";

const newTeam = useEngine("postgres");

async function started<Server extends { close(): Promise<void> }>(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

/** An HTTP integration with one action that reads and one that writes, as an agent lists it. */
async function api({ actor }: Team, name: string, address: string) {
  const fields = NewIntegration.parse({ kind: "http", name, address, auth: { type: "none" } });
  const { id } = await createIntegration(actor, fields, inspectServer);
  const add = [
    { name: "list", method: "GET", path: "/orders" },
    { name: "add", title: "Add an order", method: "POST", path: "/orders" },
  ];
  await changeActions(actor, id, ActionChanges.parse({ add }));
  return { id, tools: [`${name}__list`, `${name}__add`] };
}

it("asks in the root chat before a subagent's action writes, and tells it of a redirect and of an API that is down", async () => {
  const team = await newTeam();
  const shop = await started(
    startHttpServer(({ method }) =>
      method === "POST" ? { status: 303, headers: { location: "/sign-in" } } : { json: [] },
    ),
  );
  const down = await started(startHttpServer(() => ({ status: 503, body: "Back soon" })));
  const steps = [calls(call("shop__list"), call("down__list")), calls(call("shop__add"))];
  const clerk = await team.agent("Clerk", turns(...steps, echo), {
    integrations: [await api(team, "shop", shop.url), await api(team, "down", down.url)],
  });
  const lead = await team.agent("Lead", turns(calls(delegate(clerk, "go")), echo), {
    delegation: lists(clerk),
  });
  const chat = await team.chat(lead);
  const runId = await chat.send("go");

  const asked = await chat.event("approval.requested");
  expect(asked).toMatchObject({ tool: "shop__add", label: { integration: "shop", title: "Add an order" } });
  expect(shop.requests.map(({ method }) => method)).toEqual(["GET"]);
  expect(team.requestsOf("Clerk")[1]?.toolResults[1]).toContain("HTTP 503");
  await decideApproval(team.actor, asked.callId, { decision: "approve" });
  expect((await chat.ended(runId)).text).toContain(`Redirected: this is the reply of ${shop.url}/sign-in`);
  expect(shop.requests.filter(({ method }) => method === "POST")).toHaveLength(1);
});

it("leaves a clone the actions in its tool_scope and its web tools, and a researcher those that only read", async () => {
  const team = await newTeam();
  const { url } = await started(startHttpServer(() => ({ json: [] })));
  const tell = ({ toolNames }: { toolNames: string[] }) =>
    say(
      toolNames
        .filter((name) => /__|web/.test(name))
        .sort()
        .join(" "),
    );
  const asks = calls(delegate(null, "go", { tool_scope: ["shop"] }), delegate({ id: "researcher" }, "go"));
  team.scripts.set("Researcher", tell);
  const lead = await team.agent("Lead", withClones(turns(asks, say("done")), tell), {
    integrations: [await api(team, "shop", url), await api(team, "bank", url)],
    webTools: ["read_web_page"],
    delegation: { mode: "any" },
  });
  const run = await (await team.chat(lead)).ask("go");

  const results = team.requestsOf("Lead").at(-1)?.toolResults;
  expect(results?.map((result) => resultIn(result).text)).toEqual([
    "read_web_page shop__add shop__list",
    "bank__list read_web_page shop__list",
  ]);
  const { runId } = await startRerun(team.actor, run.children[0]?.id ?? "", { draft: false });
  const rerun = await team.watch((await getRun(team.actor, runId)).conversationId).ended(runId);
  expect(rerun.text).toBe("read_web_page shop__add shop__list");
});

it("brings a subagent's web citation, image and its price to the answer, and searches only once approved", async () => {
  const team = await newTeam({ models: [{ name: "free", price: { input: 0, output: 0 } }] });
  const hit = { title: "Tea", url: "https://example.com/tea", snippet: "Leaves" };
  const search = await started(startSearchServer("tavily", () => [hit]));
  const images = await started(startImageServer());
  const models = images.provider.models.map((info) => ModelInfo.parse(info));
  const providerId = (await createProvider(team.actor, { ...images.provider, models })).id;
  await updateWebTools(team.actor, {
    search: search.choice,
    images: { providerId, model: "gpt-image-1", priceUsd: 0.04 },
  });
  const steps = calls(call("web_search", { query: "tea" }), call("generate_image", { prompt: "A cup" }));
  const scout = await team.agent("Scout", turns(steps, echo), {
    webTools: ["web_search", "generate_image"],
    approvals: { web_search: "ask" },
  });
  const lead = await team.agent("Lead", turns(calls(delegate(scout, "go")), echo), {
    delegation: lists(scout),
  });
  const chat = await team.chat(lead);
  const runId = await chat.send("go");

  const { callId } = await chat.event("approval.requested");
  expect(search.requests).toEqual([]);
  await decideApproval(team.actor, callId, { decision: "approve" });
  const run = await chat.ended(runId);
  expect(run.citations).toMatchObject([{ title: "Tea", url: hit.url, text: "Leaves" }]);
  expect(run.files).toMatchObject([{ name: expect.stringMatching(/^A-cup-\w+\.png$/) }]);
  expect(run.totalUsage.costUsd).toBe(0.04);
});

it("keeps for each clone the long page that it is reading", async () => {
  const team = await newTeam();
  const headers = { "content-type": "text/plain" };
  const site = await started(startHttpServer(() => ({ headers, body: "Some words. ".repeat(4000) })));
  const bothHaveRead = gate();
  let readers = 0;
  const read = ({ lastUser }: { lastUser: string }, part: number) =>
    calls(call("read_web_page", { url: `${site.url}/${lastUser.includes("tea") ? "tea" : "rice"}`, part }));
  const clone = turns(
    (request) => read(request, 1),
    async (request) => {
      if (++readers === 2) bothHaveRead.open();
      await bothHaveRead;
      return read(request, 2);
    },
    ({ toolResults }) => say(/Part 2 of/.test(toolResults.join()) ? "read on" : "failed"),
  );
  const asks = calls(delegate(null, "tea"), delegate(null, "rice"));
  const lead = await team.agent("Lead", withClones(turns(asks, say("done")), clone), {
    webTools: ["read_web_page"],
    delegation: { mode: "any" },
  });
  await (await team.chat(lead)).ask("go");

  const results = team.requestsOf("Lead").at(-1)?.toolResults;
  expect(results?.map((result) => resultIn(result).text)).toEqual(["read on", "read on"]);
  expect(site.requests).toHaveLength(2);
});
