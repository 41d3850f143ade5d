import { hasEnded, RetinueError, type Run } from "@retinue/contracts";
import { QUEUE_BACKENDS } from "@retinue/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decideApproval, getConversation, getRun, stopConversation, stopRun } from "../index.ts";
import type { PausePoint } from "../worker/context.ts";
import type { WatchedChat } from "./rig/chat.ts";
import { followJob, LEVELS, type Scenario, scenarios } from "./rig/scenario.ts";
import { lists, type Team, useEngine } from "./rig/team.ts";

const SEED = Number(process.env.RETINUE_PROPERTY_SEED ?? 20261225);
const RUNS = Number(process.env.RETINUE_PROPERTY_RUNS ?? 12);

async function buildLevels(team: Team, { maxDepth, asksToDelegate }: Scenario) {
  const approvals = { write_file: "ask", invoke_agent: asksToDelegate ? "ask" : "allow" } as const;
  let next: { id: string } | null = null;
  for (let level = LEVELS - 1; level > 0; level--) {
    next = await team.agent(`L${level}`, followJob(next), {
      approvals,
      delegation: next ? lists(next) : {},
    });
  }
  const delegation = { ...(next && lists(next)), maxDepth };
  return team.agent("L0", followJob(next), { approvals, delegation });
}

/** Plays the person and the failing machines until the chat is idle. Returns each action that a worker ran. */
async function play(team: Team, chat: WatchedChat, scenario: Scenario): Promise<string[]> {
  const acted: string[] = [];
  const diesAt = (at: PausePoint) => {
    if (at.point !== "before-checkpoint") return false;
    const before = acted.length;
    // Of the tools in play, only the action succeeds with a result of its own.
    for (const done of at.results) if (done.type === "result" && done.result.ok) acted.push(done.callId);
    return before < scenario.diesInAction && acted.length >= scenario.diesInAction;
  };
  // Whichever dies in an action is replaced, so there is always a worker to go on.
  const start = async (concurrency?: number) => {
    const started = await team.startMortalWorker(diesAt, concurrency);
    void started.dead.then(() => team.startWorker({ pause: (at) => void diesAt(at) }, 2));
    return started;
  };
  let worker = await start();
  await start(2);
  await chat.send(JSON.stringify(scenario.job));

  const disturb = async ({ kind, pick }: Scenario["disturbances"][number]) => {
    const runs = chat.all("run.created");
    if (kind === "message") await chat.send("and another thing");
    else if (kind === "stop-chat") await stopConversation(team.actor, chat.id);
    else if (kind === "stop-run") await stopRun(team.actor, runs[pick % runs.length]?.runId ?? "");
    else {
      await (kind === "kill" ? worker.kill() : worker.revive());
      worker = await start();
    }
  };
  const decideTwice = async (index: number) => {
    const { callId } = await chat.event("approval.requested", index + 1);
    const decision = { decision: scenario.decisions[index % scenario.decisions.length] ?? "approve" };
    const decide = () =>
      decideApproval(team.actor, callId, decision).catch((error) => {
        // A stop or a message may have settled it first.
        if (!(error instanceof RetinueError && error.code === "conflict")) throw error;
      });
    await Promise.all([decide(), decide()]);
  };

  const due = scenario.disturbances.toSorted((a, b) => a.afterEvents - b.afterEvents);
  for (let decided = 0; ; ) {
    const { lastEventId } = await getConversation(team.actor, chat.id);
    const next = await Promise.race([
      chat.until(() => chat.events.length >= (due[0]?.afterEvents ?? Number.POSITIVE_INFINITY) && due[0]),
      chat.until(() => chat.all("approval.requested").length > decided && ("decide" as const)),
      chat.idleAfter(lastEventId).then(() => "idle" as const),
    ]);
    if (next === "idle") return acted;
    if (next === "decide") await decideTwice(decided++);
    else await disturb(due.shift() ?? next);
  }
}

const withDescendants = (run: Run, depth = 0): (Run & { depth: number })[] => [
  { ...run, depth },
  ...run.children.flatMap((child) => withDescendants(child, depth + 1)),
];

async function check(team: Team, chat: WatchedChat, scenario: Scenario, acted: string[]): Promise<void> {
  const { workspaceId, services } = team.actor;
  const { prisma } = services.db;
  const rootIds = chat.all("run.created").flatMap(({ runId, parentRunId }) => (parentRunId ? [] : [runId]));
  const roots = await Promise.all(rootIds.map((id) => getRun(team.actor, id)));
  const runs = roots.flatMap((root) => withDescendants(root));

  const ends = chat.all("run.status").filter(({ status }) => hasEnded(status));
  expect(ends.map(({ runId }) => runId).sort(), "every run ends, once").toEqual(
    runs.map(({ id }) => id).sort(),
  );
  expect(
    runs.filter(({ status }) => status === "error" || status === "timeout"),
    "failed runs",
  ).toEqual([]);

  const cap = Math.min(scenario.parallelPerChat, scenario.parallelPerWorkspace);
  expect(chat.mostAtOnce(), "subagents at once").toBeLessThanOrEqual(cap);
  expect(chat.mostAtOnce("roots"), "roots at once").toBeLessThanOrEqual(1);
  expect(Math.max(...runs.map(({ depth }) => depth)), "depth").toBeLessThanOrEqual(scenario.maxDepth);

  const entries = await prisma.entry.findMany({ where: { workspaceId } });
  const anyStop = runs.some(({ status }) => status === "cancelled");
  const stopped = anyStop || scenario.disturbances.some(({ kind }) => kind === "stop-chat");
  for (const run of runs.filter(({ parentRunId }) => parentRunId)) {
    const deliveries = entries.filter(({ body }) =>
      JSON.stringify(body).includes(`subagents/${run.id}.json`),
    );
    // Only a stop may leave a result unread.
    expect(stopped ? [0, 1] : [1], `deliveries of ${run.name}'s result`).toContain(deliveries.length);
  }

  const approved = chat
    .all("approval.settled")
    .flatMap(({ status, callId }) => (status === "approved" ? [callId] : []));
  expect(acted, "actions that ran twice").toEqual([...new Set(acted)]);
  expect(approved, "actions that ran").toEqual(expect.arrayContaining(acted));

  const ledger = await prisma.attempt.aggregate({ where: { workspaceId }, _sum: { inputTokens: true } });
  const sum = (tokens: number[]) => tokens.reduce((total, count) => total + count, 0);
  expect(sum(roots.map(({ totalUsage }) => totalUsage.inputTokens)), "usage of the trees").toBe(
    ledger._sum.inputTokens ?? 0,
  );
  expect(sum(chat.all("attempt.ended").map(({ usage }) => usage.inputTokens)), "usage in events").toBe(
    ledger._sum.inputTokens ?? 0,
  );
}

describe.each(QUEUE_BACKENDS)("any tree under any disturbance, on the %s queue", (backend) => {
  const newTeam = useEngine(backend);

  it("ends every run within its caps, and delivers each result and runs each action once", {
    timeout: RUNS * 30_000,
  }, async () => {
    let unknownOutcomes = 0;
    const property = fc.asyncProperty(scenarios, async (scenario) => {
      const { parallelPerChat, parallelPerWorkspace } = scenario;
      const team = await newTeam({ tier: { parallelPerChat, parallelPerWorkspace }, worker: null });
      const chat = await team.chat(await buildLevels(team, scenario));
      await check(team, chat, scenario, await play(team, chat, scenario));
      // This checks that event ids have no gap, and that no place, wait or attempt is left open.
      await team.dispose();
      unknownOutcomes += chat
        .all("tool.result")
        .filter(({ text }) => text.startsWith("Outcome unknown")).length;
    });
    await fc.assert(property, {
      seed: SEED + QUEUE_BACKENDS.indexOf(backend),
      numRuns: RUNS,
      endOnFailure: true,
    });
    expect(unknownOutcomes, "draws in which a worker died inside an action").toBeGreaterThan(0);
  });
});
