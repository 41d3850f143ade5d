import { Prisma } from "@retinue/db";

/** The columns of a UsageTotal, over "Attempt" rows named `a`. Sums are float8 because they outgrow int4. */
export const USAGE_TOTAL = Prisma.sql`
  count(a.id)::int AS "modelCalls",
  coalesce(sum(a."inputTokens"), 0)::float8 AS "inputTokens",
  coalesce(sum(a."cachedInputTokens"), 0)::float8 AS "cachedInputTokens",
  coalesce(sum(a."outputTokens"), 0)::float8 AS "outputTokens",
  -- A call that failed used nothing and cost 0, which must not make an unpriced model look free.
  CASE WHEN bool_and(a."costUsd" IS NULL) FILTER (WHERE a."inputTokens" + a."outputTokens" > 0) THEN NULL
    ELSE coalesce(sum(a."costUsd"::numeric), 0)::float8 END AS "costUsd",
  coalesce(sum(a."inputTokens" + a."outputTokens") FILTER (WHERE a."costUsd" IS NULL), 0)::float8
    AS "unpricedTokens",
  coalesce(bool_or(a.estimated), false) AS estimated`;

/** People's accounts outlive their membership. A service key's may not. */
export function personName(id: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`coalesce((SELECT u.name FROM "User" u WHERE u.id = ${id}), 'Removed member')`;
}

/** The name that it was last published under, since a draft is for its editors alone. */
export function agentName(workspaceId: string, id: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`coalesce((
    SELECT v.config ->> 'name' || CASE WHEN g."deletedAt" IS NULL THEN '' ELSE ' (deleted)' END
    FROM "Agent" g JOIN "AgentVersion" v ON v."workspaceId" = g."workspaceId" AND v."agentId" = g.id
    WHERE g."workspaceId" = ${workspaceId} AND g.id = ${id} AND v.version > 0
    ORDER BY v.version IS NOT DISTINCT FROM g."liveVersion" DESC, v.version DESC LIMIT 1), 'Unpublished agent')`;
}
