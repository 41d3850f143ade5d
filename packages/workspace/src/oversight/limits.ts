import {
  type Allowance,
  Budget,
  Id,
  type LimitsView,
  type MemberSpending,
  notFound,
  type Page,
  RetinueError,
  type SearchQuery,
  type WorkspaceLimits,
} from "@retinue/contracts";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { containing, readCursor, toPage } from "../paging.ts";

function monthStart(monthsAhead = 0): Date {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + monthsAhead));
}

async function spentThisMonth({ services, workspaceId }: Actor, userId?: string): Promise<number> {
  const where = { workspaceId, month: monthStart(), userId };
  return (await services.db.prisma.spending.aggregate({ where, _sum: { costUsd: true } }))._sum.costUsd ?? 0;
}

export async function getLimits(actor: Actor): Promise<LimitsView> {
  demand(actor, { to: "manage the workspace" });
  const { prisma } = actor.services.db;
  const [row, operators, spentUsd] = await Promise.all([
    prisma.workspace.findUniqueOrThrow({
      where: { id: actor.workspaceId },
      select: {
        tier: true,
        defaultBudget: true,
        parallelPerChat: true,
        parallelPerWorkspace: true,
        monthlyLimitUsd: true,
        memberMonthlyLimitUsd: true,
        retentionDays: true,
      },
    }),
    prisma.user.findMany({
      where: { operator: true },
      select: { name: true, email: true },
      orderBy: { createdAt: "asc" },
    }),
    spentThisMonth(actor),
  ]);
  return { ...row, defaultBudget: Budget.parse(row.defaultBudget), operators, spentUsd };
}

/** Each limit under the name that the audit log gives it. */
function flat({ defaultBudget, ...limits }: WorkspaceLimits): Record<string, number | null> {
  return {
    budgetTokens: defaultBudget.tokens,
    budgetToolCalls: defaultBudget.toolCalls,
    budgetCostUsd: defaultBudget.costUsd,
    parallelPerChat: limits.parallelPerChat,
    parallelPerWorkspace: limits.parallelPerWorkspace,
    monthlyLimitUsd: limits.monthlyLimitUsd,
    memberMonthlyLimitUsd: limits.memberMonthlyLimitUsd,
    retentionDays: limits.retentionDays,
  };
}

export async function setLimits(actor: Actor, patch: Partial<WorkspaceLimits>): Promise<LimitsView> {
  const before = await getLimits(actor);
  for (const cap of ["parallelPerChat", "parallelPerWorkspace"] as const) {
    // A cap that a lower tier has since undercut must not block other changes.
    if (patch[cap] !== before[cap] && (patch[cap] ?? 0) > before.tier[cap]) {
      throw new RetinueError(
        "invalid_input",
        `${cap}: The ${before.tier.name} tier allows ${before.tier[cap]}. Enter that or fewer, or ask the operator for another tier.`,
      );
    }
  }
  const after = { ...before, ...patch };
  const changes = Object.entries(flat(after)).filter(([name, value]) => value !== flat(before)[name]);
  if (changes.length === 0) return before;
  await actor.services.db.prisma.$transaction(async (tx) => {
    const select = { id: true, name: true };
    const workspace = await tx.workspace.update({ where: { id: actor.workspaceId }, data: patch, select });
    await recordAudit(actor, "workspace.changed", workspace, Object.fromEntries(changes), tx);
  });
  return after;
}

const Cursor = z.object({ name: z.string(), id: Id });

export async function listSpending(actor: Actor, query: SearchQuery): Promise<Page<MemberSpending>> {
  demand(actor, { to: "oversee the workspace" });
  const { services, workspaceId } = actor;
  const after = readCursor(query.cursor, Cursor);
  const text = containing(query.search?.trim() ?? "");
  const rows = await services.db.prisma.membership.findMany({
    where: {
      workspaceId,
      user: {
        AND: [
          { OR: [{ name: text }, { email: text }] },
          after ? { OR: [{ name: { gt: after.name } }, { name: after.name, id: { gt: after.id } }] } : {},
        ],
      },
    },
    select: { monthlyLimitUsd: true, user: { select: { id: true, name: true, email: true, service: true } } },
    orderBy: [{ user: { name: "asc" } }, { userId: "asc" }],
    take: query.limit + 1,
  });
  const spending = await services.db.prisma.spending.findMany({
    where: { workspaceId, month: monthStart(), userId: { in: rows.map(({ user }) => user.id) } },
  });
  const members = rows.map(({ user, monthlyLimitUsd }) => ({
    ...user,
    monthlyLimitUsd,
    spentUsd: spending.find(({ userId }) => userId === user.id)?.costUsd ?? 0,
  }));
  return toPage(members, query.limit, ({ name, id }) => ({ name, id }));
}

export async function setMemberLimit(
  actor: Actor,
  userId: string,
  monthlyLimitUsd: number | null,
): Promise<void> {
  demand(actor, { to: "manage the workspace" });
  const where = { workspaceId: actor.workspaceId, userId };
  await actor.services.db.prisma.$transaction(async (tx) => {
    const member = await tx.membership.findFirst({
      where,
      include: { user: { select: { id: true, name: true } } },
    });
    if (!member) throw notFound("member");
    if (member.monthlyLimitUsd === monthlyLimitUsd) return;
    await tx.membership.updateMany({ where, data: { monthlyLimitUsd } });
    await recordAudit(actor, "member.changed", member.user, { monthlyLimitUsd }, tx);
  });
}

export async function getAllowance(actor: Actor): Promise<Allowance> {
  const { services, workspaceId, userId } = actor;
  const [{ monthlyLimitUsd, workspace }, spentUsd, spentByAllUsd] = await Promise.all([
    services.db.prisma.membership.findFirstOrThrow({
      where: { workspaceId, userId },
      include: { workspace: { select: { monthlyLimitUsd: true, memberMonthlyLimitUsd: true } } },
    }),
    spentThisMonth(actor, userId),
    spentThisMonth(actor),
  ]);
  const limitUsd = monthlyLimitUsd ?? workspace.memberMonthlyLimitUsd;
  return {
    spentUsd,
    limitUsd,
    leftUsd: limitUsd === null ? null : Math.max(0, limitUsd - spentUsd),
    workspaceLimitReached: spentByAllUsd >= (workspace.monthlyLimitUsd ?? Number.POSITIVE_INFINITY),
    resetsAt: monthStart(1).toISOString(),
  };
}
