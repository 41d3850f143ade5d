import {
  addUsage,
  Citation,
  FileRef,
  NO_USAGE,
  notFound,
  ReasonCode,
  type Run,
  type Usage,
} from "@retinue/contracts";
import { type Actor, runAccess } from "@retinue/workspace";
import { z } from "zod";

const Files = z.array(FileRef);
const WITHHELD = {
  withheld: true,
  task: "",
  reason: null,
  reasonCode: null,
  text: "",
  files: [],
  citations: [],
};

async function usageByRun(
  actor: Actor,
  conversationId: string,
  runIds: string[],
): Promise<Map<string, Usage>> {
  const attempts = await actor.services.db.prisma.attempt.findMany({
    where: { workspaceId: actor.workspaceId, conversationId, runId: { in: runIds } },
    select: {
      runId: true,
      inputTokens: true,
      cachedInputTokens: true,
      outputTokens: true,
      costUsd: true,
      estimated: true,
    },
  });
  const totals = new Map<string, Usage>();
  for (const { runId, ...usage } of attempts) {
    // An attempt that is still open, or was refused, has no cost yet that could be unknown.
    if (usage.inputTokens + usage.outputTokens === 0 && !usage.costUsd) continue;
    totals.set(runId, addUsage(totals.get(runId) ?? NO_USAGE, usage));
  }
  return totals;
}

/** A run with all its descendants, in as many queries whatever the size of the tree. */
export async function getRun(actor: Actor, id: string): Promise<Run> {
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const [{ conversationId, seesContent }, top] = await Promise.all([
    runAccess(actor, id),
    prisma.run.findFirst({ where: { workspaceId, id }, select: { number: true } }),
  ]);
  if (!top) throw notFound("run");

  // The tree is one read, and the ledger is read after it, so a run that shows as ended has all its usage.
  const candidates = await prisma.run.findMany({
    where: {
      workspaceId,
      conversationId,
      OR: [{ id }, { number: { gt: top.number }, parentRunId: { not: null } }],
    },
    omit: { state: true, setup: true },
    orderBy: { number: "asc" },
  });
  type Row = (typeof candidates)[number];

  // A parent's number is below its children's, so one pass finds every descendant.
  const childrenOf = new Map<string, Row[]>([[id, []]]);
  for (const row of candidates) {
    const siblings = row.parentRunId === null ? undefined : childrenOf.get(row.parentRunId);
    if (!siblings) continue;
    siblings.push(row);
    childrenOf.set(row.id, []);
  }
  const usages = await usageByRun(actor, conversationId, [...childrenOf.keys()]);

  const contentOf = (row: Row) => ({
    task: row.task,
    reason: row.reason,
    reasonCode: ReasonCode.nullable().parse(row.reasonCode),
    text: row.text,
    output: row.output ?? undefined,
    files: Files.parse(row.files),
    citations: Citation.array().parse(row.citations),
  });

  function toRun(row: Row, seesCaller: boolean): Run {
    const seen = seesContent(row);
    const children = (childrenOf.get(row.id) ?? []).map((child) => toRun(child, seen));
    const usage = usages.get(row.id) ?? NO_USAGE;
    return {
      id: row.id,
      conversationId,
      parentRunId: row.parentRunId,
      kind: row.kind,
      agentId: row.agentId,
      agentVersion: row.agentVersion,
      name: row.name,
      status: row.status,
      // Its caller wrote its task and got its result, so those are the caller's content too.
      ...(seen || seesCaller ? contentOf(row) : WITHHELD),
      usage,
      totalUsage: children.reduce((total, child) => addUsage(total, child.totalUsage), usage),
      createdAt: row.createdAt.toISOString(),
      endedAt: row.endedAt?.toISOString() ?? null,
      children,
    };
  }

  const [root] = candidates;
  if (root?.id !== id) throw notFound("run");
  return toRun(root, false);
}
