import {
  type ActivityFigures,
  type ActivityFilter,
  type ActivityGroup,
  type ActivityReport,
  DRAFT_VERSION,
} from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { type AgentProfile, agentFor, agentProfiles, labelOf } from "../agents/profiles.ts";
import { counterpartLabeller, dateOf, matching, readDays, SIDES } from "./filter.ts";
import { percentileMs } from "./histogram.ts";

const NOTHING: ActivityFigures = {
  calls: 0,
  failures: 0,
  p50Ms: null,
  p95Ms: null,
  costUsd: 0,
  unpricedTokens: 0,
  thumbsUp: 0,
  thumbsDown: 0,
};

type Sums = Omit<ActivityFigures, "p50Ms" | "p95Ms"> & {
  by: "day" | "version" | "counterpart" | "total";
  id: string;
  durations: string;
};

function sumTallies({ services }: Actor, filter: ActivityFilter, where: Prisma.Sql): Promise<Sums[]> {
  const side = SIDES[filter.direction];
  return services.db.prisma.$queryRaw`
    SELECT CASE WHEN day IS NOT NULL THEN 'day' WHEN own IS NOT NULL THEN 'version'
        WHEN counterpart IS NOT NULL THEN 'counterpart' ELSE 'total' END AS by,
      coalesce(to_char(day, 'YYYY-MM-DD'), own::text, counterpart, '') AS id,
      sum(calls)::float8 AS calls,
      coalesce(sum(calls) FILTER (WHERE status IN ('error', 'timeout')), 0)::float8 AS failures,
      coalesce(sum(calls) FILTER (WHERE thumb = 'up'), 0)::float8 AS "thumbsUp",
      coalesce(sum(calls) FILTER (WHERE thumb = 'down'), 0)::float8 AS "thumbsDown",
      sum("costUsd")::float8 AS "costUsd", sum("unpricedTokens") AS "unpricedTokens",
      sum(durations)::text AS durations
    FROM (SELECT *, ${side.version} AS own, ${side.counterpart} AS counterpart FROM "CallTally" WHERE ${where}) t
    GROUP BY GROUPING SETS (day, own, counterpart, ()) HAVING sum(calls) > 0`;
}

/** A chain, or an agent that may call any other, has no list to choose from. */
function listedIds(agent: AgentProfile): string[] {
  if (agent.isChain) return [];
  if (agent.version === null) return agent.draftSelects ? agent.draftSubagentIds : [];
  return agent.publishedSelects ? agent.publishedSubagentIds : [];
}

async function notChosen(actor: Actor, agent: AgentProfile, filter: ActivityFilter) {
  const listed = await agentProfiles(actor, listedIds(agent));
  if (listed.length === 0) return [];
  const { from, to } = readDays(filter);
  const made = matching(actor.workspaceId, agent.id, { direction: "made", tests: filter.tests });
  const chosen = await actor.services.db.prisma.$queryRaw<{ id: string; day: string }[]>`
    SELECT "agentId" AS id, to_char(max(day), 'YYYY-MM-DD') AS day FROM "CallTally"
    WHERE ${made} AND day <= ${dateOf(to)} GROUP BY "agentId"`;
  const lastDays = new Map(chosen.map(({ id, day }) => [id, day]));
  return listed
    .map((subagent) => ({ ...labelOf(subagent), lastChosenOn: lastDays.get(subagent.id) ?? null }))
    .filter(({ lastChosenOn }) => lastChosenOn === null || lastChosenOn < from);
}

const newestFirst = (a: number, b: number) =>
  Number(b === DRAFT_VERSION) - Number(a === DRAFT_VERSION) || b - a;

export async function activityReport(
  actor: Actor,
  id: string,
  filter: ActivityFilter,
): Promise<ActivityReport> {
  const agent = await agentFor(actor, "edit", id);
  const { from, to, days } = readDays(filter);
  const { direction, tests } = filter;
  const onTheseDays = (which: ActivityFilter) =>
    Prisma.sql`${matching(actor.workspaceId, id, which)} AND day BETWEEN ${dateOf(from)} AND ${dateOf(to)}`;
  const [sums, offered, unchosen] = await Promise.all([
    sumTallies(actor, filter, onTheseDays(filter)),
    actor.services.db.prisma.$queryRaw<{ version: number; counterpart: string }[]>`
      SELECT DISTINCT ${SIDES[direction].version} AS version, ${SIDES[direction].counterpart} AS counterpart
      FROM "CallTally" WHERE ${onTheseDays({ direction, tests })}`,
    notChosen(actor, agent, filter),
  ]);

  const picked = direction === "made" ? filter.subagent : filter.caller;
  const counterpartIds = [
    ...new Set([...offered.map((one) => one.counterpart), ...(picked ? [picked] : [])]),
  ];
  const label = await counterpartLabeller(actor, agent, counterpartIds);
  const groups = (wanted: Sums["by"], nameOf: (id: string) => string): ActivityGroup[] =>
    sums
      .filter(({ by }) => by === wanted)
      .map(({ by: _by, durations, ...group }) => ({
        ...group,
        name: nameOf(group.id),
        p50Ms: percentileMs(durations, 50),
        p95Ms: percentileMs(durations, 95),
      }));
  const busyDays = new Map(groups("day", String).map((group) => [group.id, group]));
  const versionName = (version: string) =>
    Number(version) === DRAFT_VERSION ? "Draft" : `Version ${version}`;
  return {
    from,
    to,
    total: groups("total", String)[0] ?? NOTHING,
    byDay: days.map((day) => busyDays.get(day) ?? { id: day, name: day, ...NOTHING }),
    byVersion: groups("version", versionName).sort((a, b) => newestFirst(Number(a.id), Number(b.id))),
    byCounterpart: groups("counterpart", (one) => label(one).name).sort(
      (a, b) => b.calls - a.calls || a.name.localeCompare(b.name),
    ),
    choices: {
      versions: [...new Set(offered.map(({ version }) => version))].sort(newestFirst),
      counterparts: counterpartIds.map(label).sort((a, b) => a.name.localeCompare(b.name)),
    },
    notChosen: unchosen,
  };
}
