import { isDeepStrictEqual } from "node:util";
import { cut, NO_USAGE, notFound, type RoutingCheck, type RoutingTry, Usage } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { versionConfig } from "../agents/live.ts";
import { type AgentProfile, agentFor } from "../agents/profiles.ts";
import { storedCases, targetsOf } from "./cases.ts";
import { Seen, StoredCase } from "./stored.ts";
import { isRegression, outcomeOf, tally } from "./tally.ts";
import { draftOf, labellerFor } from "./targets.ts";
import { routingFaults } from "./verdict.ts";

const MESSAGE_CHARS = 200;

const include = { tries: { orderBy: { number: "asc" } } } as const;
type Row = Prisma.RoutingCheckGetPayload<{ include: typeof include }>;

async function toCheck(actor: Actor, agent: AgentProfile, row: Row): Promise<RoutingCheck> {
  const { services, workspaceId } = actor;
  const { prisma } = services.db;
  const cases = StoredCase.array().parse(row.cases);
  const rows = row.tries.map((one) => ({ ...one, seen: Seen.nullable().parse(one.seen) }));
  const named = [...cases.flatMap(targetsOf), ...rows.flatMap(({ seen }) => seen?.called ?? [])];
  const [label, current, draftNow, draftThen, person, chats] = await Promise.all([
    labellerFor(actor, agent, named),
    storedCases(actor, agent.id),
    draftOf(actor, agent.id),
    versionConfig(actor, agent.id, row.draftVersion),
    prisma.user.findUnique({ where: { id: row.userId }, select: { name: true } }),
    prisma.conversation.findMany({
      where: { workspaceId, id: { in: rows.flatMap((one) => one.conversationId ?? []) } },
      select: { id: true, shared: true, waitingOnYou: true },
    }),
  ]);
  const chatById = new Map(chats.map((chat) => [chat.id, chat]));

  function toTry({ expected }: StoredCase, one: (typeof rows)[number]): RoutingTry {
    const { status, seen } = one;
    const chat = chatById.get(one.conversationId ?? "");
    const readable = chat && (row.userId === actor.userId || (chat.shared && !actor.service));
    const faults = status === "failed" && seen && routingFaults(expected, seen, (id) => label(id).name);
    return {
      status: status === "running" && chat?.waitingOnYou ? "waiting" : status,
      reason: faults ? faults.join(" ") : one.reason,
      called: seen?.called.map(label) ?? [],
      conversationId: readable ? chat.id : null,
      durationMs: one.durationMs,
      usage: Usage.parse(one.usage ?? NO_USAGE),
    };
  }

  function side(stored: StoredCase, version: number) {
    const tries = rows
      .filter((one) => one.caseId === stored.id && one.version === version)
      .map((one) => toTry(stored, one));
    return { ...tally(tries), tries };
  }

  const results = cases.map((stored) => {
    const draft = side(stored, row.draftVersion);
    const live = row.liveVersion === null ? null : side(stored, row.liveVersion);
    return {
      caseId: stored.id,
      message: cut(stored.message, MESSAGE_CHARS),
      changed: !current.some((now) => isDeepStrictEqual(now, stored)),
      regression: isRegression(draft, live),
      draft,
      live,
    };
  });
  const draft = tally(results.flatMap((result) => result.draft.tries));
  return {
    id: row.id,
    agentId: agent.id,
    outcome: outcomeOf(row, draft),
    stopReason: row.stopReason,
    person: { id: row.userId, name: person?.name ?? "A former member" },
    liveVersion: row.liveVersion,
    draft,
    live: row.liveVersion === null ? null : tally(results.flatMap((result) => result.live?.tries ?? [])),
    regressions: results.filter((result) => result.regression).length,
    draftChanged: !isDeepStrictEqual(draftNow, draftThen),
    casesChanged: !isDeepStrictEqual(current, cases),
    cases: results,
    createdAt: row.createdAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
  };
}

export async function getRoutingCheck(actor: Actor, id: string): Promise<RoutingCheck> {
  const { services, workspaceId } = actor;
  const row = await services.db.prisma.routingCheck.findFirst({ where: { workspaceId, id }, include });
  if (!row) throw notFound("check");
  return toCheck(actor, await agentFor(actor, "edit", row.agentId), row);
}

export async function latestRoutingCheck(
  actor: Actor,
  agentId: string,
): Promise<{ check: RoutingCheck | null; caseCount: number }> {
  const agent = await agentFor(actor, "edit", agentId);
  const { routingCheck, routingCase } = actor.services.db.prisma;
  const where = { workspaceId: actor.workspaceId, agentId };
  const row = await routingCheck.findFirst({ where, include, orderBy: { createdAt: "desc" } });
  return { check: row && (await toCheck(actor, agent, row)), caseCount: await routingCase.count({ where }) };
}
