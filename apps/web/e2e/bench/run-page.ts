// Times the run page on a tree that the engine really ran: 1,000 runs, or as many as the first argument says.
import { setTimeout as pause } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { Conversation, Trace } from "@retinue/contracts";
import { startInstance } from "@retinue/testing/instance";
import { type Script, startModelServer } from "@retinue/testing/model";
import { z } from "zod";
import config from "../../../../playwright.config.ts";
import { callApi } from "../steps/api.ts";
import { signUp } from "../steps/builder.ts";
import { invoke, listing, modelEnv } from "../steps/scripted-team.ts";

const RUNS = z.coerce
  .number()
  .int()
  .min(2)
  .max(1001)
  .parse(process.argv[2] ?? 1000);
/** A team is one subagent and those that it calls. */
const TEAM = 37;
const LOADS = 10;
const SCROLL_PX_PER_FRAME = 100;

const WithId = z.object({ id: z.string() });
const agents = { team: "", leaf: "" };

const script: Script = ({ task, toolResults }) => {
  const count = Number(/^Start (\d+)/.exec(task)?.[1] ?? 0);
  if (count === 0 || toolResults.length > 0)
    return { text: "The invoices of this part add up, and none is overdue." };
  if (task.includes("in teams")) {
    const team = (_: unknown, n: number) =>
      invoke(agents.team, `Start ${Math.min(TEAM, count - n * TEAM) - 1} runs.`);
    return { calls: Array.from({ length: Math.ceil(count / TEAM) }, team) };
  }
  return { calls: Array.from({ length: count }, (_, n) => invoke(agents.leaf, `Check invoice ${n + 1}.`)) };
};

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)} (of ${times.length})`;
}

async function runTree(page: Page, url: string): Promise<string> {
  const call = (route: string, body?: object) => callApi(page, url, route, body);
  async function publish(agent: object): Promise<string> {
    const { id } = WithId.parse(await call("POST /agents", agent));
    await call(`POST /agents/${id}/publish`, {});
    return id;
  }
  agents.leaf = await publish({ name: "Invoice Checker" });
  agents.team = await publish({ name: "Team Lead", ...listing(agents.leaf) });
  const agentId = await publish({ name: "Coordinator", ...listing(agents.team) });
  const chat = `/conversations/${WithId.parse(await call("POST /conversations", { agentId })).id}`;
  const sent = await call(`POST ${chat}/messages`, { text: `Start ${RUNS - 1} runs, in teams.` });
  const { runId } = z.object({ runId: z.string() }).parse(sent);
  while (!Conversation.parse(await call(`GET ${chat}`)).idle) await pause(500);

  const { runs } = Trace.parse(await call(`GET /runs/${runId}/trace`));
  const completed = runs.filter(({ status }) => status === "completed").length;
  if (completed !== RUNS) throw new Error(`Only ${completed} of ${RUNS} runs completed.`);
  return runId;
}

/** From the start of a navigation until the frame with the first rows is painted. */
async function timeLoad(page: Page, address: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async () => {
    while (!document.querySelector("[role=treeitem]")) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  });
}

function timeFrames(page: Page): Promise<number[]> {
  return page.getByRole("tree").evaluate(async (tree, stepPx) => {
    const frames: number[] = [];
    let last = await new Promise<number>(requestAnimationFrame);
    for (let top = 0; top < tree.scrollHeight; top += stepPx) {
      tree.scrollTo(0, top);
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    return frames;
  }, SCROLL_PX_PER_FRAME);
}

const model = await startModelServer(script);
const instance = await startInstance({ env: modelEnv(model) });
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage({ viewport: config.use?.viewport });
  await signUp(page, instance.link);
  const address = `${instance.url}/runs/${await runTree(page, instance.url)}`;

  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  const first = await timeLoad(page, address);
  const loads: number[] = [];
  for (let load = 0; load < LOADS; load++) loads.push(await timeLoad(page, address));
  await page.getByRole("article", { name: "Run of Coordinator" }).waitFor();

  console.log(`A tree of ${RUNS} runs`);
  console.log(
    `Navigation to rows painted: ${spread(loads)}; the first, with an empty cache, ${first.toFixed(0)} ms`,
  );
  console.log(`Frames while scrolling to the end: ${spread(await timeFrames(page))}`);
} finally {
  await browser.close();
  await instance.stop();
  await model.close();
}
