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
import type { Actor } from "@retinue/workspace";
import { z } from "zod";
import { readableBy } from "./conversations.ts";

const Files = z.array(FileRef);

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

/** A run with all its descendants, in three queries whatever the size of the tree. */
export async function getRun(actor: Actor, id: string): Promise<Run> {
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const top = await prisma.run.findFirst({
    where: { workspaceId, id, conversation: readableBy(actor) },
    select: { conversationId: true, number: true },
  });
  if (!top) throw notFound("run");
  const { conversationId } = top;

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

  function toRun(row: Row): Run {
    const children = (childrenOf.get(row.id) ?? []).map(toRun);
    const usage = usages.get(row.id) ?? NO_USAGE;
    return {
      id: row.id,
      conversationId,
      parentRunId: row.parentRunId,
      kind: row.kind,
      agentId: row.agentId,
      agentVersion: row.agentVersion,
      name: row.name,
      task: row.task,
      status: row.status,
      reason: row.reason,
      reasonCode: ReasonCode.nullable().parse(row.reasonCode),
      text: row.text,
      output: row.output ?? undefined,
      files: Files.parse(row.files),
      citations: Citation.array().parse(row.citations),
      usage,
      totalUsage: children.reduce((total, child) => addUsage(total, child.totalUsage), usage),
      createdAt: row.createdAt.toISOString(),
      endedAt: row.endedAt?.toISOString() ?? null,
      children,
    };
  }

  const [root] = candidates;
  if (root?.id !== id) throw notFound("run");
  return toRun(root);
}
