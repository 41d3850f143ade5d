import type { PoolClient } from "pg";
import type { WorkspaceLoad } from "../chat/admission.ts";
import type { ChatRow, ChatSnapshot } from "../chat/state.ts";
import { statement, toMs } from "./sql.ts";

export type ChatKey = { workspaceId: string; conversationId: string };

const lock = statement<ChatRow>(
  "lock_chat",
  `SELECT json_build_object(
     'id', id, 'workspaceId', "workspaceId", 'userId', "userId", 'title', title, 'idle', idle,
     'waitingOnYou', "waitingOnYou", 'lastEventId', "lastEventId", 'answerEventId', "answerEventId",
     'capNotice', "capNotice", 'lastMessageId', "lastMessageId", 'allowedTools', "allowedTools",
     'starvedSince', ${toMs('"starvedSince"')}, 'updatedAt', ${toMs('"updatedAt"')})
   FROM "Conversation" WHERE "workspaceId" = $1 AND id = $2 FOR NO KEY UPDATE`,
);

const IN_CHAT = `"workspaceId" = $1 AND "conversationId" = $2`;

const spentThisMonth = (condition: string) => `(SELECT coalesce(sum("costUsd"), 0) FROM "Spending"
  WHERE "workspaceId" = $1 AND month = date_trunc('month', now())::date AND ${condition})`;

const RULES = `
  SELECT json_build_object(
    'suspended', w."suspendedAt" IS NOT NULL, 'member', m."userId" IS NOT NULL, 'defaultBudget', w."defaultBudget",
    'parallelPerChat', w."parallelPerChat", 'parallelPerWorkspace', w."parallelPerWorkspace",
    'allowances', (
      SELECT coalesce(json_agg(json_build_object('whose', whose, 'limitUsd', usd,
        'spentUsd', ${spentThisMonth(`(whose = 'workspace' OR "userId" = $4)`)})), '[]')
      FROM (VALUES ('person', coalesce(m."monthlyLimitUsd", w."memberMonthlyLimitUsd")),
                   ('workspace', w."monthlyLimitUsd")) limits(whose, usd)
      WHERE usd IS NOT NULL))
  FROM "Workspace" w LEFT JOIN "Membership" m ON m."workspaceId" = w.id AND m."userId" = $4 WHERE w.id = $1`;

const read = statement<Omit<ChatSnapshot, "row">>(
  "read_chat",
  `WITH runs AS (SELECT number, "messageId", "leaseUntil", state FROM "Run" WHERE ${IN_CHAT} AND "endedAt" IS NULL),
   inbox AS (SELECT id, number, "threadId", "messageId", quiet, body FROM "InboxItem" WHERE ${IN_CHAT}),
   messages AS (
     SELECT state FROM "Message"
     WHERE ${IN_CHAT} AND id = ANY (ARRAY(SELECT "messageId" FROM runs UNION SELECT "messageId" FROM inbox))
     UNION
     SELECT state FROM "Message" WHERE ${IN_CHAT} AND number >= (SELECT number FROM "Message" WHERE id = $3))
   SELECT json_build_object(
     'now', ${toMs("clock_timestamp()")},
     'tier', (SELECT to_json(t) FROM "Tier" t JOIN "Workspace" w ON w."tierId" = t.id WHERE w.id = $1),
     'rules', (${RULES}),
     'runs', (SELECT coalesce(json_agg(
         state || jsonb_build_object('leaseUntil', ${toMs('"leaseUntil"')}) ORDER BY number), '[]') FROM runs),
     'messages', (SELECT coalesce(json_agg(state), '[]') FROM messages),
     'inbox', (SELECT coalesce(json_agg(inbox ORDER BY number), '[]') FROM inbox),
     'waits', (SELECT coalesce(json_agg(json_build_object(
         'id', id, 'runId', "runId", 'kind', kind, 'status', status, 'request', request,
         'dueAt', ${toMs('"dueAt"')}, 'createdAt', ${toMs('"createdAt"')}) ORDER BY "createdAt"), '[]')
       FROM "Wait" WHERE ${IN_CHAT} AND status = 'pending'),
     'partialTexts', (SELECT coalesce(json_object_agg(id, "partialText"), '{}') FROM "Attempt"
       WHERE "workspaceId" = $1
         AND id = ANY (ARRAY(SELECT state #>> '{attempt,id}' FROM runs WHERE state -> 'ending' <> 'null'))))`,
);

/**
 * The lock and the read are separate statements. A statement sees the data as it was when it began,
 * so one that did both would miss what the previous holder of the lock wrote while it waited.
 */
export async function lockChat(client: PoolClient, key: ChatKey): Promise<ChatSnapshot | undefined> {
  const row = await lock(client, key.workspaceId, key.conversationId);
  if (!row) return undefined;
  const state = await read(client, key.workspaceId, key.conversationId, row.lastMessageId, row.userId);
  return state && { row, ...state };
}

/** `oldestStarved` may be stale if the lock had to be waited for; the sweeper offers what that misses. */
export const lockWorkspaceLoad = statement<WorkspaceLoad>(
  "lock_workspace_load",
  `SELECT json_build_object('working', working, 'oldestStarved', (
     SELECT json_build_object('id', id, 'since', ${toMs('"starvedSince"')}) FROM "Conversation"
     WHERE "workspaceId" = $1 AND id <> $2 AND "starvedSince" IS NOT NULL ORDER BY "starvedSince" LIMIT 1))
   FROM "WorkspaceLoad" WHERE "workspaceId" = $1 FOR UPDATE`,
);
