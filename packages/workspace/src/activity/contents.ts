import {
  ACTIVITY_LIMITS,
  type ActivityCall,
  type Citation,
  cut,
  spellOutCitations,
} from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { type ChatFacts, contentRule } from "../access/run-access.ts";
import { personName } from "../oversight/ledger-sql.ts";

const { excerptChars } = ACTIVITY_LIMITS;
/** More than is shown, so that no citation's mark is cut before it is spelled out. */
const CHARS_READ = 2 * excerptChars;

type Row = Omit<NonNullable<ActivityCall["content"]>, "openRunId"> &
  ChatFacts & {
    id: string;
    agentId: string;
    caller: { id: string; agentId: string } | null;
    askedAt: Date;
    citations: Citation[];
  };

/** As on the run page, whoever sees a caller's content sees the tasks that it gave and the results that it got. */
export async function contentsOf(
  actor: Actor,
  runIds: string[],
): Promise<(runId: string) => Pick<ActivityCall, "content" | "withheld">> {
  const rows = await actor.services.db.prisma.$queryRaw<Row[]>`
    SELECT r.id, r."agentId", c."userId", c.shared, w."editorsSeeRunsSince", m."createdAt" AS "askedAt",
      ${personName(Prisma.sql`c."userId"`)} AS person, r.reason, r.citations,
      left(r.task, ${CHARS_READ}) AS task, coalesce(t.comment, '') AS comment,
      left(coalesce(nullif(r.text, ''), nullif(r.output, 'null')::text, ''), ${CHARS_READ}) AS response,
      (SELECT jsonb_build_object('id', id, 'agentId', "agentId") FROM "Run" WHERE id = r."parentRunId") AS caller
    FROM "Run" r
    JOIN "Conversation" c ON c.id = r."conversationId"
    JOIN "Message" m ON m.id = r."messageId"
    JOIN "Workspace" w ON w.id = r."workspaceId"
    LEFT JOIN "Thumb" t ON t."runId" = r.id
    WHERE r."workspaceId" = ${actor.workspaceId} AND r.id = ANY (${runIds}::text[])`;
  const withCaller = (row: Row) => (row.caller ? [row, row.caller] : [row]);
  const { sees } = await contentRule(actor, [...new Set(rows.flatMap(withCaller).map((run) => run.agentId))]);

  return (runId) => {
    const row = rows.find(({ id }) => id === runId);
    if (!row) return { content: null, withheld: "deleted" };
    // A run and its caller work on the same message.
    const seen = withCaller(row).find(({ agentId }) => sees(row, agentId, row.askedAt));
    if (!seen) return { content: null, withheld: "private" };
    const { reason, comment, person } = row;
    const task = cut(row.task, excerptChars);
    const response = cut(spellOutCitations(row.response, row.citations), excerptChars);
    return { content: { task, response, reason, comment, person, openRunId: seen.id }, withheld: null };
  };
}
