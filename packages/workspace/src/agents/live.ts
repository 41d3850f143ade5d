import { AgentConfig, LIMITS, notFound, RetinueError } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import { LRUCache } from "lru-cache";
import type { Scope } from "../access/actor.ts";
import { may } from "../access/permissions.ts";

export type LiveAgent = { id: string; version: number; config: AgentConfig };

/** Versions never change, so entries need no expiry. Instructions are most of an entry's size. */
const configs = new LRUCache<string, AgentConfig>({
  maxSize: 32_000_000,
  sizeCalculation: (config) => 4000 + config.instructions.length,
});

function cacheKey(scope: Scope, agentId: string, version: number): string {
  return `${scope.workspaceId}/${agentId}/${version}`;
}

/** A deleted agent's versions stay readable, so that its runs can finish. */
export async function versionConfig(scope: Scope, agentId: string, version: number): Promise<AgentConfig> {
  const key = cacheKey(scope, agentId, version);
  const cached = configs.get(key);
  if (cached) return cached;
  const row = await scope.services.db.prisma.agentVersion.findFirst({
    where: { workspaceId: scope.workspaceId, agentId, version },
    select: { config: true },
  });
  if (!row) throw notFound("version");
  const config = AgentConfig.parse(row.config);
  configs.set(key, config);
  return config;
}

export async function liveAgent(scope: Scope, agentId: string): Promise<LiveAgent> {
  const agent = await scope.services.db.prisma.agent.findFirst({
    where: { workspaceId: scope.workspaceId, id: agentId, deletedAt: null },
    select: { id: true, workspaceId: true, name: true, liveVersion: true },
  });
  if (!agent || !may(scope, { to: "use", agent })) throw notFound("agent");
  const version = agent.liveVersion;
  if (version === null) {
    throw new RetinueError("not_published", `${agent.name} has no published version. Publish it first.`);
  }
  return { id: agent.id, version, config: await versionConfig(scope, agent.id, version) };
}

/** Those that can take work, in the order of `ids`. "any" gives the oldest, so a new agent reorders nothing. */
export async function callableAgents(scope: Scope, ids: string[] | "any"): Promise<LiveAgent[]> {
  if (ids.length === 0) return [];
  const selection =
    ids === "any"
      ? Prisma.sql`ORDER BY a."createdAt", a.id LIMIT ${LIMITS.rosterInAnyMode}`
      : Prisma.sql`AND a.id = ANY(${ids}::text[]) ORDER BY array_position(${ids}::text[], a.id)`;
  const rows = await scope.services.db.unscoped("Prisma cannot join an agent to its live version").$queryRaw<
    { id: string; workspaceId: string; version: number; config: unknown }[]
  >`
    SELECT a.id, a."workspaceId", v.version, v.config
    FROM "Agent" a
    JOIN "AgentVersion" v ON (v."workspaceId", v."agentId", v.version) = (a."workspaceId", a.id, a."liveVersion")
    WHERE a."workspaceId" = ${scope.workspaceId} AND a."deletedAt" IS NULL AND v.config->'callable' = 'true'
    ${selection}`;
  return rows
    .filter((agent) => may(scope, { to: "use", agent }))
    .map(({ id, version, config: stored }) => {
      const key = cacheKey(scope, id, version);
      const config = configs.get(key) ?? AgentConfig.parse(stored);
      configs.set(key, config);
      return { id, version, config };
    });
}
