import { ACTIVITY_LIMITS, type ActivityCall, cut } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { agentProfiles } from "../agents/profiles.ts";
import { personName } from "../oversight/ledger-sql.ts";

const { excerptChars } = ACTIVITY_LIMITS;

type Row = Omit<NonNullable<ActivityCall["content"]>, "openRunId"> & {
  /** The run, and then its caller if it has one. */
  runs: { id: string; agentId: string; sinceOpened: boolean | null }[];
  id: string;
  userId: string;
  shared: boolean;
};

const factsOf = (run: "r" | "p") =>
  Prisma.raw(`jsonb_build_object('id', ${run}.id, 'agentId', ${run}."agentId",
    'sinceOpened', w."editorsSeeRunsSince" <=
      least(${run}."createdAt", (SELECT "createdAt" FROM "Message" WHERE id = ${run}."messageId")))`);

/**
 * The rule of `chatAccess`, for runs of many chats. As on the run page, whoever sees a caller's
 * content sees the tasks that it gave and the results that it got.
 */
export async function contentsOf(
  actor: Actor,
  runIds: string[],
): Promise<(runId: string) => Pick<ActivityCall, "content" | "withheld">> {
  const rows = await actor.services.db.prisma.$queryRaw<Row[]>`
    SELECT r.id, c."userId", c.shared, ${personName(Prisma.sql`c."userId"`)} AS person, r.reason,
      left(r.task, ${excerptChars + 1}) AS task, coalesce(t.comment, '') AS comment,
      left(coalesce(nullif(r.text, ''), nullif(r.output, 'null')::text, ''), ${excerptChars + 1}) AS response,
      CASE WHEN p.id IS NULL THEN jsonb_build_array(${factsOf("r")})
        ELSE jsonb_build_array(${factsOf("r")}, ${factsOf("p")}) END AS runs
    FROM "Run" r
    JOIN "Conversation" c ON c.id = r."conversationId"
    JOIN "Workspace" w ON w.id = r."workspaceId"
    LEFT JOIN "Run" p ON p.id = r."parentRunId"
    LEFT JOIN "Thumb" t ON t."runId" = r.id
    WHERE r."workspaceId" = ${actor.workspaceId} AND r.id = ANY (${runIds}::text[])`;
  const agentIds = new Set(rows.flatMap(({ runs }) => runs.map((run) => run.agentId)));
  const profiles = await agentProfiles(actor, [...agentIds]);
  const edited = new Set(profiles.filter((agent) => may(actor, { to: "edit", agent })).map(({ id }) => id));

  return (runId) => {
    const row = rows.find(({ id }) => id === runId);
    if (!row) return { content: null, withheld: "deleted" };
    const readsChat = row.userId === actor.userId || (row.shared && !actor.service);
    const seen = row.runs.find((run) => readsChat || (run.sinceOpened && edited.has(run.agentId)));
    if (!seen) return { content: null, withheld: "private" };
    const { reason, comment, person } = row;
    const [task, response] = [cut(row.task, excerptChars), cut(row.response, excerptChars)];
    return { content: { task, response, reason, comment, person, openRunId: seen.id }, withheld: null };
  };
}
