import { type NewRoutingCheck, RetinueError, ROUTING_LIMITS, type RoutingCheck } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor, Scope } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { draftAgent } from "../agents/draft-runs.ts";
import { agentFor, agentProfiles } from "../agents/profiles.ts";
import { storedCases } from "./cases.ts";
import { getRoutingCheck } from "./results.ts";

async function demandRoom(tx: Transaction, workspaceId: string, agentId: string): Promise<void> {
  // Starts in one workspace take turns, so that two cannot both count the last free place.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`routing ${workspaceId}`}, 0))`;
  const running = await tx.routingCheck.findMany({
    where: { workspaceId, endedAt: null },
    select: { agentId: true },
  });
  if (running.some((check) => check.agentId === agentId)) {
    throw new RetinueError(
      "conflict",
      "This agent's routing tests are running already. Wait for them, or stop them.",
    );
  }
  if (running.length >= ROUTING_LIMITS.checksAtOnce) {
    throw new RetinueError(
      "conflict",
      `The routing tests of ${ROUTING_LIMITS.checksAtOnce} agents are running in this workspace, which is the limit. Try again when one has ended.`,
    );
  }
}

/** It only stores the tries. Workers start them. */
export async function startRoutingCheck(
  actor: Actor,
  agentId: string,
  { tries, withLive }: NewRoutingCheck,
): Promise<RoutingCheck> {
  const { services, workspaceId, userId } = actor;
  const agent = await agentFor(actor, "edit", agentId);
  const cases = await storedCases(actor, agentId);
  if (cases.length === 0) {
    throw new RetinueError("conflict", "This agent has no routing tests. Add one first.");
  }
  const { version: draftVersion } = await draftAgent(actor, agentId);
  const liveVersion = withLive ? agent.version : null;
  const versions = liveVersion === null ? [draftVersion] : [draftVersion, liveVersion];
  // Round by round, so that every case has an early result, and both versions meet the same load.
  const round = cases.flatMap(({ id: caseId }) => versions.map((version) => ({ caseId, version })));
  const planned = Array.from({ length: tries }, () => round).flat();

  const id = newId();
  await services.db.prisma.$transaction(async (tx) => {
    await demandRoom(tx, workspaceId, agentId);
    const old = await tx.routingCheck.findMany({
      where: { workspaceId, agentId },
      select: { id: true },
      orderBy: { createdAt: "desc" },
      skip: ROUTING_LIMITS.checksKept - 1,
    });
    await tx.routingCheck.deleteMany({ where: { workspaceId, id: { in: old.map((check) => check.id) } } });
    await tx.routingCheck.create({
      data: { id, workspaceId, agentId, userId, draftVersion, liveVersion, cases },
    });
    await tx.routingTry.createMany({
      data: planned.map((one, number) => ({ ...one, workspaceId, checkId: id, number })),
    });
  });
  return getRoutingCheck(actor, id);
}

/** Why a check that this person started cannot go on, if it cannot. */
export async function routingBarredBecause(scope: Scope, agentId: string): Promise<string | null> {
  const [agent] = await agentProfiles(scope, [agentId]);
  if (!agent) return "The agent was deleted.";
  return may(scope, { to: "edit", agent }) ? null : "The person who ran them can no longer edit this agent.";
}
