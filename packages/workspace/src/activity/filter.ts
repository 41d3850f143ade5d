import { ACTIVITY_LIMITS, type ActivityFilter, PERSON_CALLER, RetinueError } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import type { AgentProfile } from "../agents/profiles.ts";
import { type Labeller, labellerFor } from "../routing/targets.ts";

const DAY_MS = 24 * 60 * 60_000;

const dayOf = (timeMs: number) => new Date(timeMs).toISOString().slice(0, 10);

export const timeAt = (timeMs: number) => Prisma.sql`to_timestamp(${timeMs / 1000}::float8)`;
export const dateOf = (day: string) => Prisma.sql`${timeAt(Date.parse(day))}::date`;

export function readDays({ from, to = dayOf(Date.now()) }: ActivityFilter) {
  const { defaultDays, days: most } = ACTIVITY_LIMITS;
  const length = from ? (Date.parse(to) - Date.parse(from)) / DAY_MS + 1 : defaultDays;
  if (length < 1)
    throw new RetinueError("invalid_input", "from: Choose a first day that is not after the last.");
  if (length > most) throw new RetinueError("invalid_input", `from: Choose at most ${most} days at a time.`);
  const firstMs = Date.parse(to) - (length - 1) * DAY_MS;
  if (firstMs < 0) throw new RetinueError("invalid_input", "from: Choose days in 1970 or later.");
  const days = Array.from({ length }, (_, index) => dayOf(firstMs + index * DAY_MS));
  return { from: dayOf(firstMs), to, days };
}

const CALLER = Prisma.sql`"callerId"`;
const SUBAGENT = Prisma.sql`CASE WHEN kind IN ('root', 'agent') THEN "agentId" ELSE kind::text END`;

/** The columns that stand for the agent and for the other end of its calls. */
export const SIDES = {
  received: { agent: Prisma.sql`"agentId"`, version: Prisma.sql`version`, counterpart: CALLER },
  made: { agent: CALLER, version: Prisma.sql`"callerVersion"`, counterpart: SUBAGENT },
};

/** A condition on calls or on tallies. It leaves the days to the caller. */
export function matching(workspaceId: string, agentId: string, filter: ActivityFilter): Prisma.Sql {
  const { direction, caller, subagent, status, version, thumb, tests } = filter;
  const side = SIDES[direction];
  const conditions = [
    Prisma.sql`"workspaceId" = ${workspaceId} AND ${side.agent} = ${agentId}`,
    caller !== undefined && Prisma.sql`${CALLER} = ${caller}`,
    subagent !== undefined && Prisma.sql`${SUBAGENT} = ${subagent}`,
    status === "live" && Prisma.sql`status IN ('queued', 'running', 'waiting')`,
    status !== undefined && status !== "live" && Prisma.sql`status = ${status}::"RunStatus"`,
    version !== undefined && Prisma.sql`${side.version} = ${version}`,
    thumb !== undefined && Prisma.sql`thumb = ${thumb}::"ThumbValue"`,
    tests !== "with" && Prisma.sql`test = ${tests === "only"}`,
  ];
  return Prisma.join(
    conditions.filter((condition) => condition !== false),
    " AND ",
  );
}

export async function counterpartLabeller(
  actor: Actor,
  agent: AgentProfile,
  ids: string[],
): Promise<Labeller> {
  const labelOf = await labellerFor(actor, agent, ids);
  return (id) => {
    if (id === PERSON_CALLER) return { id, name: "People in chats", icon: "💬" };
    if (id === agent.id) return { id, name: "Itself, as a clone or helper", icon: agent.icon };
    return id === "clone" ? { ...labelOf(id), name: "Clone" } : labelOf(id);
  };
}
