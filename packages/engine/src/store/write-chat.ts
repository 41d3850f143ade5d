import { PERSON_CALLER } from "@retinue/contracts";
import { tallyCalls } from "@retinue/workspace";
import type { PoolClient } from "pg";
import type { Chat } from "../chat/chat.ts";
import type { LiveRun } from "../chat/state.ts";
import { webhookEvents } from "../webhooks/events.ts";
import { fromMs, statement, toJsonb } from "./sql.ts";
import { enqueueDeliveries } from "./webhooks.ts";

// $1 is the workspace, $2 the chat and $3 its person; each later parameter is a table's rows as JSON.
const write = statement<never>(
  "write_chat",
  `WITH runs AS (
     INSERT INTO "Run" (id, "workspaceId", "conversationId", number, "messageId", "parentRunId", "callId",
       "threadId", kind, "agentId", "agentVersion", name, task, setup, status, reason, "reasonCode", text, output,
       files, citations, epoch, "leaseUntil", "dueAt", state, "createdAt", "endedAt", "queuedAt")
     SELECT r.id, $1, $2, r.number, r."messageId", r."parentRunId", r."callId", r."threadId", r.kind, r."agentId",
       r."agentVersion", r.name, coalesce(x.task, ''), coalesce(x.setup, '{}'), r.status, r.ending ->> 'reason',
       r.ending ->> 'reasonCode', r.text, r.output, r.files, r.citations, r.epoch, ${fromMs('r."leaseUntil"')},
       ${fromMs('r."dueAt"')}, CASE WHEN r."endedAt" IS NULL THEN x.state ELSE '{}' END,
       ${fromMs('r."createdAt"')}, ${fromMs('r."endedAt"')}, ${fromMs('r."queuedAt"')}
     FROM jsonb_to_recordset($4) x(state jsonb, task text, setup jsonb),
       jsonb_to_record(x.state) r(id text, number int, "messageId" text, "parentRunId" text, "callId" text,
         "threadId" text, kind "RunKind", "agentId" text, "agentVersion" int, name text, status "RunStatus",
         ending jsonb, text text, output jsonb, files jsonb, citations jsonb, epoch int, "leaseUntil" float8,
         "dueAt" float8,
         "createdAt" float8, "endedAt" float8, "queuedAt" float8)
     ON CONFLICT (id) DO UPDATE SET status = excluded.status, reason = excluded.reason, "queuedAt" = excluded."queuedAt",
       "reasonCode" = excluded."reasonCode", text = excluded.text, output = excluded.output, files = excluded.files,
       citations = excluded.citations,
       epoch = excluded.epoch, "dueAt" = excluded."dueAt", state = excluded.state, "endedAt" = excluded."endedAt",
       -- Leases are renewed without the chat's lock, so the one that was read may be older than the row's.
       "leaseUntil" = CASE WHEN excluded."leaseUntil" IS NOT NULL
         THEN greatest("Run"."leaseUntil", excluded."leaseUntil") END),
   messages AS (
     INSERT INTO "Message" (id, "workspaceId", "conversationId", number, "runId", text, files, "idempotencyKey",
       replaced, state, "createdAt")
     SELECT state ->> 'id', $1, $2, coalesce(number, 0), state ->> 'runId', coalesce(text, ''),
       coalesce(files, '[]'), "idempotencyKey", (state -> 'replaced')::boolean, state, now()
     FROM jsonb_to_recordset($5) x(state jsonb, number int, text text, files jsonb, "idempotencyKey" text)
     ON CONFLICT (id) DO UPDATE SET replaced = excluded.replaced, state = excluded.state),
   waits AS (
     INSERT INTO "Wait" (id, "workspaceId", "conversationId", "userId", "runId", kind, status, request, "dueAt",
       "createdAt")
     SELECT id, $1, $2, $3, "runId", kind, status, request, ${fromMs('"dueAt"')}, ${fromMs('"createdAt"')}
     FROM jsonb_to_recordset($6) x(id text, "runId" text, kind "WaitKind", status "WaitStatus", request jsonb,
       "dueAt" float8, "createdAt" float8)
     ON CONFLICT (id) DO UPDATE SET status = excluded.status, request = excluded.request),
   posted AS (
     INSERT INTO "InboxItem" (id, "workspaceId", "conversationId", number, "threadId", "messageId", quiet, body)
     SELECT id, $1, $2, number, "threadId", "messageId", quiet, body
     FROM jsonb_to_recordset($7) x(id text, number int, "threadId" text, "messageId" text, quiet boolean, body jsonb)
     ON CONFLICT (id) DO UPDATE SET quiet = excluded.quiet, body = excluded.body),
   read AS (DELETE FROM "InboxItem" WHERE "workspaceId" = $1 AND id = ANY ($8)),
   entries AS (
     INSERT INTO "Entry" ("workspaceId", "conversationId", "threadId", position, "runId", "messageId", body)
     SELECT $1, $2, "threadId", position, "runId", "messageId", body
     FROM jsonb_to_recordset($9) x("threadId" text, position int, "runId" text, "messageId" text, body jsonb)),
   events AS (
     INSERT INTO "Event" ("workspaceId", "conversationId", id, body)
     SELECT $1, $2, (body -> 'id')::int, body FROM jsonb_array_elements($10) body),
   deliveries AS (${enqueueDeliveries("$18")}),
   files AS (
     INSERT INTO "File" (id, "workspaceId", "userId", "conversationId", name, size, hash)
     SELECT id, $1, $3, $2, name, size, hash FROM jsonb_to_recordset($11) x(id text, name text, size int, hash text)),
   ledger AS (
     INSERT INTO "Attempt" (id, "workspaceId", "userId", "conversationId", "runId", "agentId", "providerId", model,
       outcome, "inputTokens", "cachedInputTokens", "outputTokens", "costUsd", estimated, "startedAt", "endedAt")
     SELECT id, $1, $3, $2, "runId", "agentId", "providerId", model, outcome, "inputTokens", "cachedInputTokens",
       "outputTokens", "costUsd", estimated, ${fromMs('"startedAt"')}, ${fromMs('"endedAt"')}
     FROM jsonb_to_recordset($12) x(id text, "runId" text, "agentId" text, "providerId" text, model text,
       outcome text, "inputTokens" int, "cachedInputTokens" int, "outputTokens" int, "costUsd" float8,
       estimated boolean, "startedAt" float8, "endedAt" float8)
     ON CONFLICT (id) DO UPDATE SET outcome = excluded.outcome, "inputTokens" = excluded."inputTokens",
       "cachedInputTokens" = excluded."cachedInputTokens", "outputTokens" = excluded."outputTokens",
       "costUsd" = excluded."costUsd", estimated = excluded.estimated, "endedAt" = excluded."endedAt",
       "partialText" = '', "partialReasoning" = ''),
   spending AS (
     INSERT INTO "Spending" ("workspaceId", month, "userId", "costUsd")
     SELECT $1, date_trunc('month', ${fromMs('"startedAt"')})::date, $3, sum("costUsd")
     FROM jsonb_to_recordset($12) x("costUsd" float8, "startedAt" float8) WHERE "costUsd" > 0 GROUP BY 2 ORDER BY 2
     ON CONFLICT ("workspaceId", month, "userId") DO UPDATE SET "costUsd" = "Spending"."costUsd" + excluded."costUsd"),
   calls AS (
     INSERT INTO "Call" ("runId", "workspaceId", "agentId", "callerId", version, "callerVersion", kind, status, test,
       thumb, "createdAt", "durationMs", "costUsd", "unpricedTokens")
     SELECT x.id, $1, x."agentId", coalesce(p."agentId", '${PERSON_CALLER}'), greatest(x."agentVersion", 0),
       greatest(p."agentVersion", 0), x.kind, x.status, (SELECT purpose <> 'chat' FROM "Conversation" WHERE id = $2),
       'none', ${fromMs('x."createdAt"')}, x."endedAt" - x."createdAt", coalesce(x."costUsd", 0),
       coalesce(x."unpricedTokens", 0)
     FROM jsonb_to_recordset($17) x(id text, "parentRunId" text, "agentId" text, "agentVersion" int, kind "RunKind",
       status "RunStatus", "createdAt" float8, "endedAt" float8, "costUsd" float8, "unpricedTokens" float8)
     -- LIMIT keeps this a look-up by key, even in a plan that was made while the table was small.
     LEFT JOIN LATERAL (SELECT "agentId", "agentVersion" FROM "Run" WHERE id = x."parentRunId" LIMIT 1) p ON true
     ON CONFLICT DO NOTHING RETURNING *),
   tallies AS (${tallyCalls("calls")}),
   denied AS (
     INSERT INTO "DeniedCall" (id, "workspaceId", "conversationId", "agentId", body)
     SELECT id, $1, $2, "agentId", body FROM jsonb_to_recordset($15) x(id text, "agentId" text, body jsonb)),
   audit AS (
     INSERT INTO "AuditEvent" (id, "workspaceId", "actorId", "actorName", action, "targetId", "targetName", details)
     SELECT id, $1, $3, "actorName", action, "targetId", "targetName", details
     FROM jsonb_to_recordset($16) x(id text, "actorName" text, action text, "targetId" text, "targetName" text,
       details jsonb)),
   load AS (UPDATE "WorkspaceLoad" SET working = $14 WHERE "workspaceId" = $1 AND working <> $14)
   UPDATE "Conversation" SET title = c.title, idle = c.idle, "waitingOnYou" = c."waitingOnYou",
     "lastEventId" = c."lastEventId", "answerEventId" = c."answerEventId", "lastMessageId" = c."lastMessageId",
     "allowedTools" = c."allowedTools", "capNotice" = c."capNotice",
     "starvedSince" = ${fromMs('c."starvedSince"')},
     "updatedAt" = ${fromMs('c."updatedAt"')}
   FROM jsonb_to_record($13) c(title text, idle boolean, "waitingOnYou" boolean, "lastEventId" int,
     "answerEventId" int, "lastMessageId" text, "allowedTools" jsonb, "starvedSince" float8, "updatedAt" float8,
     "capNotice" text)
   WHERE "workspaceId" = $1 AND id = $2`,
);

function toCall(run: LiveRun) {
  const { id, parentRunId, agentId, agentVersion, kind, status, createdAt, endedAt, spent } = run;
  return { id, parentRunId, agentId, agentVersion, kind, status, createdAt, endedAt, ...spent };
}

/** Writes all that transitions changed, in one statement. `working` is null if the counter was not locked. */
export async function writeChat(client: PoolClient, chat: Chat, working: number | null): Promise<void> {
  const { row } = chat;
  const runs = chat.runs.changed();
  await write(
    client,
    row.workspaceId,
    row.id,
    row.userId,
    toJsonb(runs.map((state) => ({ state, ...chat.runContents.get(state.id) }))),
    toJsonb(chat.messages.changed().map((state) => ({ state, ...chat.messageContents.get(state.id) }))),
    toJsonb(chat.waits.changed()),
    toJsonb(chat.inbox.changed()),
    chat.inbox.removedIds(),
    toJsonb(chat.entries),
    toJsonb(chat.events),
    toJsonb(chat.files),
    toJsonb([...chat.ledger.values()]),
    toJsonb(row),
    working,
    toJsonb(chat.deniedCalls),
    toJsonb(chat.audit),
    toJsonb(runs.filter((run) => run.endedAt !== null).map(toCall)),
    toJsonb(webhookEvents(chat)),
  );
}
