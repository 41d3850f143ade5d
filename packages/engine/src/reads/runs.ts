import { addUsage, Citation, FileRef, NO_USAGE, notFound, ReasonCode, type Run } from "@retinue/contracts";
import { type Actor, runAccess } from "@retinue/workspace";
import { z } from "zod";
import { usageByRun } from "./run-usage.ts";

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

/** A run with all its descendants, in as many queries whatever the size of the tree. */
export async function getRun(actor: Actor, id: string): Promise<Run> {
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const [{ conversationId, seesContent }, top] = await Promise.all([
    runAccess(actor, id),
    prisma.run.findFirst({ where: { workspaceId, id }, select: { number: true, messageId: true } }),
  ]);
  if (!top) throw notFound("run");

  // A subagent works on its caller's message, even one that starts late.
  const candidates = await prisma.run.findMany({
    where: {
      workspaceId,
      messageId: top.messageId,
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
