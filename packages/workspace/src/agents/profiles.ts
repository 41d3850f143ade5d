import { type AgentRole, Id, notFound, type Page, type SearchQuery, typedText } from "@retinue/contracts";
import { Prisma, type Transaction } from "@retinue/db";
import { z } from "zod";
import type { Actor, Scope } from "../access/actor.ts";
import { type AgentAction, demand, may } from "../access/permissions.ts";
import { isBuiltIn } from "../builder/ids.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { roleOn, roleOnBuiltIn } from "../sharing/roles.ts";

/** An agent as last published or, if it never was, as in its draft; with the asker's role on it. */
export type AgentProfile = {
  id: string;
  role: AgentRole | null;
  name: string;
  icon: string;
  /** Never the draft's, which only editors may see. */
  description: string;
  callable: boolean;
  isChain: boolean;
  version: number | null;
  deleted: boolean;
  draftName: string;
  draftDescription: string;
  publishedSubagentIds: string[];
  draftSubagentIds: string[];
  /** Whether each of those lists is in force, which it is not under "off" or "any". */
  publishedSelects: boolean;
  draftSelects: boolean;
};

/** `condition` names the profile `p`, and may go on to order and limit. Built-in agents are never among them. */
export function selectProfiles(
  scope: Scope,
  condition: Prisma.Sql,
  tx?: Transaction,
): Promise<AgentProfile[]> {
  return queryProfiles(scope, false, condition, tx);
}

function queryProfiles(
  scope: Scope,
  builtIn: boolean,
  condition: Prisma.Sql,
  tx: Transaction = scope.services.db.prisma,
): Promise<AgentProfile[]> {
  const role = builtIn ? roleOnBuiltIn(scope.userId) : roleOn(scope.userId);
  return tx.$queryRaw`
    SELECT * FROM (
      SELECT a.id, ${role}::text AS role, a."liveVersion" AS version,
        a."deletedAt" IS NOT NULL AS deleted, a.name AS "draftName", a.description AS "draftDescription",
        coalesce(v.config, a.draft)->>'name' AS name,
        coalesce(v.config, a.draft)->>'icon' AS icon,
        coalesce(v.config->>'description', '') AS description,
        coalesce(v.config, a.draft)->'callable' = 'true' AS callable,
        coalesce(v.config, a.draft)->>'chain' IS NOT NULL AS "isChain",
        coalesce(jsonb_path_query_array(v.config, '$.delegation.agents[*].id'), '[]') AS "publishedSubagentIds",
        jsonb_path_query_array(a.draft, '$.delegation.agents[*].id') AS "draftSubagentIds",
        coalesce(v.config->'delegation'->>'mode' = 'selected', false) AS "publishedSelects",
        a.draft->'delegation'->>'mode' = 'selected' AS "draftSelects"
      FROM "Agent" a
      LEFT JOIN "AgentVersion" v ON (v."workspaceId", v."agentId", v.version)
        = (a."workspaceId", a.id, coalesce(a."liveVersion", a."formerVersion"))
      WHERE a."workspaceId" = ${scope.workspaceId} AND a."builtIn" = ${builtIn}
    ) p WHERE ${condition}`;
}

/** In the order of `ids`, without the deleted ones, and whether or not the asker has access. */
export async function agentProfiles(scope: Scope, ids: string[], tx?: Transaction): Promise<AgentProfile[]> {
  if (ids.length === 0) return [];
  const condition = Prisma.sql`NOT p.deleted AND p.id = ANY(${ids}::text[]) ORDER BY array_position(${ids}::text[], p.id)`;
  return selectProfiles(scope, condition, tx);
}

/** Only this finds a built-in agent, so that a chat can run it. */
export async function agentProfile(scope: Scope, id: string, tx?: Transaction): Promise<AgentProfile> {
  const [agent] = await queryProfiles(
    scope,
    isBuiltIn(scope, id),
    Prisma.sql`NOT p.deleted AND p.id = ${id}`,
    tx,
  );
  if (!agent) throw notFound("agent");
  return agent;
}

/** To someone who may neither do this nor use the agent, it does not exist. */
export async function agentFor(
  actor: Actor,
  to: AgentAction,
  id: string,
  tx?: Transaction,
): Promise<AgentProfile> {
  const [agent] = await agentProfiles(actor, [id], tx);
  if (!agent || (!may(actor, { to, agent }) && !may(actor, { to: "use", agent }))) throw notFound("agent");
  demand(actor, { to, agent });
  return agent;
}

/** Changes to an agent's versions, grants and requests take this lock first, and so happen in turn. */
export async function lockAgent(tx: Transaction, workspaceId: string, id: string): Promise<void> {
  await tx.$queryRaw`SELECT id FROM "Agent" WHERE "workspaceId" = ${workspaceId} AND id = ${id} FOR NO KEY UPDATE`;
}

const Cursor = z.object({ name: typedText(80), id: Id });

/** By name. Order and search go by what the asker sees: the draft if they edit it, else what was published. */
export async function pageOfProfiles(
  actor: Actor,
  which: Prisma.Sql,
  query: SearchQuery,
  { searchDescriptions = true } = {},
): Promise<Page<AgentProfile>> {
  const after = readCursor(query.cursor, Cursor);
  const pattern = `%${containing(query.search?.trim() ?? "").contains}%`;
  const edits = Prisma.sql`p.role IN ('editor', 'owner')`;
  const name = Prisma.sql`CASE WHEN ${edits} THEN p."draftName" ELSE p.name END`;
  const description = Prisma.sql`CASE WHEN ${edits} THEN p."draftDescription" ELSE p.description END`;
  const rows = await selectProfiles(
    actor,
    Prisma.sql`NOT p.deleted AND (${which}) AND (${name} ILIKE ${pattern} OR (${searchDescriptions} AND ${description} ILIKE ${pattern}))
      ${after ? Prisma.sql`AND (${name}, p.id) > (${after.name}, ${after.id})` : Prisma.empty}
      ORDER BY ${name}, p.id LIMIT ${query.limit + 1}`,
  );
  return toPage(rows, query.limit, (agent) => ({ name: nameFor(actor, agent), id: agent.id }));
}

export function nameFor(actor: Actor, agent: AgentProfile): string {
  return may(actor, { to: "edit", agent }) ? agent.draftName : agent.name;
}

export function labelOf({ id, name, icon }: AgentProfile) {
  return { id, name, icon };
}
