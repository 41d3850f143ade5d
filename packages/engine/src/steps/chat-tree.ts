import { addUsage, NO_USAGE, type RunOutline, type RunStatus, type Usage } from "@retinue/contracts";
import type { Actor } from "@retinue/workspace";
import { usageByRun } from "../reads/run-usage.ts";

type Row = {
  id: string;
  number: number;
  messageId: string;
  parentRunId: string | null;
  callId: string | null;
  agentId: string;
  name: string;
  icon: string;
  isFollowUp: boolean;
  status: RunStatus;
  createdAt: Date;
  endedAt: Date | null;
};

export type RunNode = Row & { usage: Usage; totalUsage: Usage; children: RunNode[] };

/** Every run of a chat by id, oldest first, without content. */
export async function chatTree(actor: Actor, conversationId: string): Promise<Map<string, RunNode>> {
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const rows = await prisma.$queryRaw<Row[]>`
    SELECT r.id, r.number, r."messageId", r."parentRunId", r."callId", r."agentId", r.name,
      r.status::text, r."createdAt", r."endedAt", coalesce(e.body->>'icon', '') AS icon,
      coalesce(e.body->>'trigger' = 'follow_up', false) AS "isFollowUp"
    FROM "Run" r
    LEFT JOIN "Event" e ON (e."workspaceId", e."conversationId", e.id) = (r."workspaceId", r."conversationId", r.number)
    WHERE r."workspaceId" = ${workspaceId} AND r."conversationId" = ${conversationId}
    ORDER BY r.number`;
  const usages = await usageByRun(
    actor,
    conversationId,
    rows.map(({ id }) => id),
  );

  const nodes = new Map<string, RunNode>();
  for (const row of rows) {
    const usage = usages.get(row.id) ?? NO_USAGE;
    const node = { ...row, usage, totalUsage: usage, children: [] };
    nodes.set(row.id, node);
    nodes.get(row.parentRunId ?? "")?.children.push(node);
  }
  // A child is newer than its parent, so its total is whole by the time it is added.
  for (const node of [...nodes.values()].reverse()) {
    const parent = nodes.get(node.parentRunId ?? "");
    if (parent) parent.totalUsage = addUsage(parent.totalUsage, node.totalUsage);
  }
  return nodes;
}

export function outlineOf({
  id,
  name,
  icon,
  status,
  createdAt,
  endedAt,
  usage,
  totalUsage,
}: RunNode): RunOutline {
  const times = { createdAt: createdAt.toISOString(), endedAt: endedAt?.toISOString() ?? null };
  return { id, name, icon, status, ...times, usage, totalUsage };
}
