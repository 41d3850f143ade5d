import type { Trace } from "@retinue/contracts";
import { gate, steps } from "@retinue/testing";
import { createTestMember } from "@retinue/workspace/testing";
import { expect, it } from "vitest";
import type { WatchedChat } from "../behaviour/rig/chat.ts";
import {
  after,
  bash,
  calls,
  delegate,
  echo,
  inBackground,
  say,
  stall,
  turns,
} from "../behaviour/rig/script.ts";
import { lists, useEngine } from "../behaviour/rig/team.ts";
import { decideApproval, getRun, getTrace, searchTrace, stopRun } from "../index.ts";

const newTeam = useEngine();
const PRICED = { models: [{ name: "scripted", price: { input: 3, output: 15 } }] };

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
const timeOf = ({ at }: { at: string }) => Date.parse(at);

function spent({ runs }: Trace, runId: string, kind: string): number {
  const parts = runs.find(({ id }) => id === runId)?.parts ?? [];
  return sum(parts.map((part) => (part.kind === kind ? part.durationMs : 0)));
}

/** The trace of a tree that has ended, once it is checked against the runs' rows and the ledger. */
async function checkedTrace(chat: WatchedChat, runId: string): Promise<Trace> {
  await chat.idle();
  const trace = await getTrace(chat.actor, runId);
  const { prisma } = chat.actor.services.db;
  const where = { workspaceId: chat.actor.workspaceId };
  const [rows, ledger] = await Promise.all([
    prisma.run.findMany({ where }),
    prisma.attempt.findMany({ where }),
  ]);
  const below = (id: string): string[] => [
    id,
    ...rows.flatMap((row) => (row.parentRunId === id ? below(row.id) : [])),
  ];
  const used = (ids: string[]) => {
    const attempts = ledger.filter((attempt) => ids.includes(attempt.runId));
    return {
      inputTokens: sum(attempts.map((attempt) => attempt.inputTokens)),
      cachedInputTokens: sum(attempts.map((attempt) => attempt.cachedInputTokens)),
      outputTokens: sum(attempts.map((attempt) => attempt.outputTokens)),
      costUsd: expect.closeTo(sum(attempts.map((attempt) => attempt.costUsd ?? 0)), 12),
    };
  };

  expect(trace.live).toBe(false);
  expect(trace.runs.map(({ id }) => id).sort()).toEqual(below(trace.runs[0]?.id ?? "").sort());
  for (const run of trace.runs) {
    const row = rows.find(({ id }) => id === run.id);
    expect(sum(run.parts.map((part) => part.durationMs))).toBe(Number(row?.endedAt) - Number(row?.createdAt));
    expect(run).toMatchObject({ usage: used([run.id]), totalUsage: used(below(run.id)) });
    const attempts = ledger.filter((attempt) => attempt.runId === run.id);
    if (attempts.some(({ outcome }) => outcome === "lost")) continue;
    expect(spent(trace, run.id, "model")).toBe(
      sum(attempts.map((one) => Number(one.endedAt) - Number(one.startedAt))),
    );
  }
  const path = trace.runs.flatMap((run) => run.critical).sort((a, b) => a.startMs - b.startMs);
  expect([...path.map((span) => span.startMs), trace.durationMs]).toEqual([
    0,
    ...path.map((span) => span.endMs),
  ]);
  return trace;
}

it("splits a nested batch under a cap, with parallel tools, and leaves out the rest of the chat", async () => {
  const team = await newTeam({ ...PRICED, tier: { parallelPerChat: 1 } });
  const leaf = await team.agent("Leaf", turns(calls(bash("echo a"), bash("echo b")), echo));
  const batch = calls(delegate(leaf, "one"), delegate(leaf, "two"));
  const middle = await team.agent("Middle", turns(batch, echo), { delegation: lists(leaf) });
  const script = turns(say("before"), calls(delegate(middle, "go")), say("done"), say("later"));
  const chat = await team.chat(await team.agent("Lead", script, { delegation: lists(middle) }));
  const [, { id }] = [await chat.ask("first"), await chat.ask("second"), await chat.ask("third")];

  const trace = await checkedTrace(chat, await chat.reaches("Leaf", "completed"));
  const [lead, , first, second] = trace.runs;
  if (!lead || !first || !second) throw new Error("Runs are missing.");
  expect(trace).toMatchObject({ firstError: null, rootRunIds: [id] });
  expect(lead.totalUsage.costUsd).toBeGreaterThan(lead.usage.costUsd ?? 0);
  expect(lead.totalUsage.inputTokens).toBe((await getRun(team.actor, id)).totalUsage.inputTokens);
  expect(spent(trace, id, "subagents")).toBeGreaterThanOrEqual(second.endMs - first.startMs);
  expect(spent(trace, second.id, "queued")).toBeGreaterThanOrEqual(first.endMs - first.startMs);
  expect([first.critical, second.critical]).toEqual([[], [{ startMs: second.startMs, endMs: second.endMs }]]);
  const times = (type: "tool.called" | "tool.result") =>
    chat
      .all(type)
      .filter((event) => event.runId === first.id)
      .map(timeOf);
  expect(spent(trace, first.id, "tool")).toBe(
    Math.max(...times("tool.result")) - Math.min(...times("tool.called")),
  );
  expect((await searchTrace(team.actor, id, "later")).matches).toEqual([]);
});

it("counts an approval as waiting on a person, and a denial as no error", async () => {
  const team = await newTeam(PRICED);
  const chat = await team.chat(
    await team.agent("Lead", turns(calls(bash("true")), echo), { approvals: { bash: "ask" } }),
  );
  const runId = await chat.send("go");
  const asked = await chat.event("approval.requested");
  expect(await getTrace(team.actor, runId)).toMatchObject({ live: true, runs: [{ doing: "person" }] });
  await decideApproval(team.actor, asked.callId, { decision: "deny" });

  const trace = await checkedTrace(chat, runId);
  expect(spent(trace, runId, "person")).toBe(timeOf(await chat.event("approval.settled")) - timeOf(asked));
  expect(trace.firstError).toBeNull();
});

it("shows the delay before a model is asked again", async () => {
  const team = await newTeam(PRICED);
  const chat = await team.chat(await team.agent("Lead", steps([{ status: 500 }, say("done")])));
  const runId = await chat.send("go");
  const { attemptId } = await chat.event("attempt.ended");
  await team.expireWaits();

  const trace = await checkedTrace(chat, runId);
  const kinds = trace.runs[0]?.parts.map(({ kind }) => kind).filter((kind) => kind !== "queued");
  expect(kinds).toEqual(["model", "retry", "model"]);
  expect(trace).toMatchObject({ firstError: { runId, stepId: attemptId }, runs: [{ failedSteps: 1 }] });
});

it("does not count the time of a lost worker as the model's", async () => {
  const team = await newTeam({ ...PRICED, worker: null });
  const mortal = await team.startMortalWorker();
  const chat = await team.chat(await team.agent("Lead", steps([stall("half"), say("done")])));
  const runId = await chat.send("go");
  await chat.event("text.delta");
  await mortal.kill();
  await team.startWorker();

  const trace = await checkedTrace(chat, runId);
  const [again, lost, ended] = [await chat.event("attempt.started", 2), ...chat.all("attempt.ended")];
  expect(spent(trace, runId, "model")).toBe(timeOf(ended ?? again) - timeOf(again));
  expect(spent(trace, runId, "retry")).toBeGreaterThan(0);
  expect(trace.firstError).toEqual({ runId, stepId: lost?.attemptId });
});

it("adds up after a stop, which is no error", async () => {
  const team = await newTeam(PRICED);
  const talker = await team.agent("Talker", stall("so far"));
  const batch = calls(delegate(talker, "go"), bash("tail -f /dev/null"));
  const chat = await team.chat(await team.agent("Lead", turns(batch), { delegation: lists(talker) }));
  const runId = await chat.send("go");
  await chat.event("text.delta");
  await stopRun(team.actor, runId);

  const cancelled = { status: "cancelled", doing: null };
  expect(await checkedTrace(chat, runId)).toMatchObject({ firstError: null, runs: [cancelled, cancelled] });
});

it("stays live while background work outlasts the answer, and names the answer to its report", async () => {
  const team = await newTeam(PRICED);
  const held = gate();
  const late = await team.agent("Late", after(held, say("found")));
  const chat = await team.chat(
    await team.agent("Lead", turns(calls(inBackground(late)), say("ok")), { delegation: lists(late) }),
  );
  const { id } = await chat.ask("go");
  expect((await getTrace(team.actor, id)).live).toBe(true);
  held.open();

  const trace = await checkedTrace(chat, id);
  expect(trace.runs[1]).toMatchObject({ background: true, endMs: trace.durationMs });
  expect(spent(trace, id, "subagents")).toBe(0);
  expect(trace.rootRunIds).toEqual([id, (await chat.event("run.created", 3)).runId]);
});

it("finds a chain's first error in the step that caused it", async () => {
  const team = await newTeam(PRICED);
  const [fine, empty] = [await team.agent("Fine", echo), await team.agent("Empty", () => say(""))];
  const stages = [fine, empty].map(({ id }, n) => ({
    name: `Stage ${n}`,
    steps: [{ agentId: id, prompt: "go" }],
  }));
  const chat = await team.chat(await team.agent("Chain", echo, { chain: { stages } }));

  const trace = await checkedTrace(chat, await chat.send("go"));
  expect(trace.runs.map(({ status }) => status)).toEqual(["error", "completed", "error"]);
  expect(trace.firstError).toEqual({ runId: trace.runs[2]?.id, stepId: null });
  expect(trace.runs.map(({ critical }) => critical.length > 0)).toEqual([true, true, true]);
});

it("shows and searches only what the reader may see, and calls a cost without a price unknown", async () => {
  const team = await newTeam();
  const deep = await team.agent("Deep", () => say("mark of deep"));
  const work = calls(bash("echo mark Été 100%; exit 1"), delegate(deep, "mark for deep"));
  const other = await team.agent("Other", turns(work, say("mark of other")), { delegation: lists(deep) });
  const mine = await team.agent("Mine", turns(calls(delegate(other, "mark for other")), say("done")), {
    delegation: lists(other),
  });
  const lead = await team.agent("Lead", turns(calls(delegate(mine, "go")), say("mark of lead")), {
    delegation: lists(mine),
  });
  const chat = await team.chat(lead);
  const root = await chat.ask("go");
  const [mineId, otherId] = [
    await chat.reaches("Mine", "completed"),
    await chat.reaches("Other", "completed"),
  ];

  const place = { runId: otherId, stepId: (await chat.event("tool.result")).callId };
  expect(await getTrace(team.actor, root.id)).toMatchObject({ firstError: place });
  expect((await searchTrace(team.actor, root.id, "éTÉ 100%")).matches).toMatchObject([
    { ...place, in: "tool_call" },
    { ...place, in: "tool_result", excerpt: expect.stringContaining("Été 100%") },
  ]);
  expect((await searchTrace(team.actor, root.id, "m_r%")).matches).toEqual([]);

  const { services, workspaceId } = team.actor;
  const { actor: editor } = await createTestMember(services, workspaceId, { role: "member" });
  const { userId } = editor;
  await services.db.prisma.grant.create({
    data: { workspaceId, agentId: mine.id, subjectId: userId, userId, role: "editor" },
  });
  await expect(getTrace(editor, mineId)).rejects.toMatchObject({ code: "not_found" });
  await services.db.prisma.workspace.update({
    where: { id: workspaceId },
    data: { editorsSeeRunsSince: new Date(0) },
  });

  await expect(getTrace(editor, root.id)).rejects.toMatchObject({ code: "not_found" });
  expect(await getTrace(editor, otherId)).toMatchObject({
    chat: null,
    rootRunIds: [],
    firstError: null,
    runs: [
      { name: "Mine", parentRunId: null, startMs: 0, totalUsage: { costUsd: null } },
      { name: "Other", task: "mark for other", failedSteps: 0 },
      { name: "Deep", task: "" },
    ],
  });
  expect((await searchTrace(editor, mineId, "mark")).matches).toEqual([
    { runId: otherId, stepId: null, in: "task", excerpt: "mark for other" },
    { runId: otherId, stepId: null, in: "result", excerpt: "mark of other" },
  ]);
});
