// Times the Activity tab's requests on a million runs, on a Postgres of its own.
import { parseArgs } from "node:util";
import { ActivityFilter, AgentConfig } from "@retinue/contracts";
import { startOwnPostgres } from "@retinue/testing/embeddings";
import { z } from "zod";
import { actorForKey, createAgent, createWorkspace, openServices, publishAgent } from "../index.ts";
import { fill } from "./bench-fill.ts";
import { activityReport, foldTallies, listCalls, setThumb } from "./index.ts";

const ROUNDS = 20;
const DAY_MS = 24 * 60 * 60_000;

const { values } = parseArgs({
  options: { runs: { type: "string", default: "1000000" }, days: { type: "string", default: "365" } },
});
const runs = z.coerce.number().int().min(10_000).max(2_000_000).parse(values.runs);
const days = z.coerce.number().int().min(1).max(365).parse(values.days);
const daysAgo = (count: number) => new Date(Date.now() - count * DAY_MS).toISOString().slice(0, 10);
const seconds = () => `${Math.round(performance.now() / 1000)} s`;

async function time(kind: string, request: () => Promise<string>): Promise<void> {
  const timesMs: number[] = [];
  let found = "";
  while (timesMs.length < ROUNDS) {
    const startedAt = performance.now();
    found = await request();
    timesMs.push(performance.now() - startedAt);
  }
  timesMs.sort((a, b) => a - b);
  const at = (share: number) => timesMs[Math.ceil(share * ROUNDS) - 1]?.toFixed(0);
  console.log(`${kind} (${found}): median ${at(0.5)} ms, p95 ${at(0.95)} ms, slowest ${at(1)} ms`);
}

const postgres = await startOwnPostgres(null);
const services = await openServices(postgres.config, "bench");
try {
  const { apiKey } = await createWorkspace(services, {
    name: "Test",
    ownerEmail: "owner@example.com",
    tierId: "pro",
  });
  const actor = await actorForKey(services, apiKey);
  if (!actor) throw new Error("The new workspace's key was refused.");
  const publish = async (config: z.input<typeof AgentConfig>) => {
    const { id } = await createAgent(actor, AgentConfig.parse(config));
    await publishAgent(actor, id);
    return id;
  };
  const others: string[] = [];
  while (others.length < 20) others.push(await publish({ name: `Agent ${others.length}` }));
  const [callers, subagents] = [others.slice(0, 10), others.slice(10)];
  const id = await publish({ name: "Lead", delegation: { agents: subagents.map((one) => ({ id: one })) } });

  const answerId = await fill(actor, { runs, days, id, callers, subagents });
  const tallies = await services.db.prisma.callTally.count({ where: { workspaceId: actor.workspaceId } });
  console.log(`${runs} runs over ${days} days, in ${tallies} tallies, after ${seconds()}.`);

  let turn = 0;
  await time(
    "Giving a thumb",
    async () =>
      `${(await setThumb(actor, answerId, { value: turn++ % 2 ? "down" : "up", comment: "" })).value}`,
  );
  const year = { from: daysAgo(365) };
  const filters: Record<string, Partial<ActivityFilter>> = {
    "30 days": {},
    "a year": year,
    "a year, with tests": { ...year, tests: "with" },
    "a year, made": { ...year, direction: "made" },
    "one caller": { ...year, caller: callers[0] },
    "one subagent's errors": { ...year, direction: "made", subagent: subagents[1], status: "error" },
    "the oldest version": { ...year, version: 1 },
    "thumbs down": { ...year, thumb: "down" },
    "almost nothing": { ...year, caller: callers[0], status: "timeout", version: 2 },
    nothing: { ...year, caller: callers[0], thumb: "up" },
  };
  for (const [name, fields] of Object.entries(filters)) {
    const filter = ActivityFilter.parse(fields);
    await time(
      `Figures, ${name}`,
      async () => `${(await activityReport(actor, id, filter)).total.calls} calls`,
    );
    await time(
      `List, ${name}`,
      async () => `${(await listCalls(actor, id, { ...filter, limit: 50 })).items.length} rows`,
    );
  }
  let cursor: string | undefined;
  await time("List, page after page", async () => {
    const page = await listCalls(actor, id, { ...ActivityFilter.parse(year), limit: 50, cursor });
    cursor = page.nextCursor ?? undefined;
    return `${page.items.length} rows`;
  });
  const foldedFrom = performance.now();
  await foldTallies(services);
  console.log(`Folding took ${Math.round(performance.now() - foldedFrom)} ms, and all of it ${seconds()}.`);
} finally {
  await services.close();
  await postgres.dispose();
}
