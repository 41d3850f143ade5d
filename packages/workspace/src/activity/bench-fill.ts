import { readFile } from "node:fs/promises";
import type { Actor } from "../access/actor.ts";
import { tallyCalls } from "./tally.ts";

const BACKFILL = new URL(
  "../../../../prisma/migrations/0017_count_stored_runs/migration.sql",
  import.meta.url,
);
const RUNS_PER_CHAT = 20;
const VERSIONS = 50;
const LIVE_RUNS = 200;
const UNFOLDED_CALLS = 1000;

type Team = { runs: number; days: number; id: string; callers: string[]; subagents: string[] };

/** As long as a real id, and in the order of time as those are. */
const idOf = (number: string) => `lpad((${number})::text, 27, '0')`;

/**
 * Of a chat's 20 runs, the first is a caller's, the next 7 are its calls to the agent, 8 are the agent's
 * answers to the person, and 4 are calls that the agent made. The migration's own SQL then counts them.
 * Gives the id of an answer.
 */
export async function fill({ services, workspaceId, userId }: Actor, team: Team): Promise<string> {
  const { runs, days, id, callers, subagents } = team;
  const client = await services.db.pool.connect();
  try {
    // The role skips the checks of foreign keys.
    await client.query(`SET session_replication_role = replica; SET work_mem = '256MB'; SELECT setseed(0.5)`);
    await client.query(
      `INSERT INTO "Conversation" (id, "workspaceId", "userId", "agentId", purpose)
       SELECT ${idOf("n")}, $1, $2, $3, (CASE WHEN random() < 0.05 THEN 'test' ELSE 'chat' END)::"ConversationPurpose"
       FROM generate_series(0, ${Math.floor(runs / RUNS_PER_CHAT)}) n`,
      [workspaceId, userId, id],
    );
    await client.query(
      `INSERT INTO "Run" (id, "workspaceId", "conversationId", number, "messageId", "parentRunId", "threadId", kind,
         "agentId", "agentVersion", name, task, setup, status, text, files, epoch, state, "createdAt", "endedAt")
       SELECT ${idOf("n")}, $1, ${idOf("chat")}, place, '', ${idOf("parent")}, '',
         (CASE WHEN parent IS NULL THEN 'root' ELSE 'agent' END)::"RunKind",
         CASE WHEN place = 0 THEN ($3::text[])[1 + chat % ${callers.length}] WHEN place < 16 THEN $2
           ELSE ($4::text[])[1 + floor(random() * ${subagents.length})] END,
         1 + n::bigint * ${VERSIONS} / ${runs}, 'Agent', 'Check the totals of invoice ' || n, '{}',
         (CASE WHEN live THEN 'running' WHEN luck < 0.002 THEN 'timeout' WHEN luck < 0.02 THEN 'cancelled'
           WHEN luck < 0.07 THEN 'error' ELSE 'completed' END)::"RunStatus",
         'The totals of invoice ' || n || ' agree.', '[]', 1, '{}', at,
         CASE WHEN NOT live THEN at + exp(random() * 7) * interval '300 milliseconds' END
       FROM (
         SELECT n, n / ${RUNS_PER_CHAT} AS chat, place, random() AS luck, n >= ${runs - LIVE_RUNS} AS live,
           CASE WHEN place BETWEEN 1 AND 7 THEN n - place WHEN place >= 16 THEN n - 4 END AS parent,
           now() - (1 - n::float8 / ${runs}) * ${days} * interval '1 day' AS at
         FROM generate_series(0, ${runs - 1}) n, LATERAL (SELECT n % ${RUNS_PER_CHAT} AS place) p) r`,
      [workspaceId, id, callers, subagents],
    );
    await client.query(
      `INSERT INTO "Attempt" (id, "workspaceId", "userId", "conversationId", "runId", "agentId", "providerId", model,
         outcome, "inputTokens", "outputTokens", "costUsd", "startedAt")
       SELECT id, "workspaceId", $1, "conversationId", id, "agentId", '', 'm', 'reply', 900, 100, random() / 50, "createdAt"
       FROM "Run"`,
      [userId],
    );
    await client.query(await readFile(BACKFILL, "utf8"));
    // One answer in 50 gets a thumb. The newest calls are left in a part each, as between two folds.
    const newest = `"runId" >= ${idOf(`${runs - UNFOLDED_CALLS}`)}`;
    await client.query(
      `UPDATE "Call" SET thumb = (CASE WHEN random() < 0.7 THEN 'up' ELSE 'down' END)::"ThumbValue"
       WHERE kind = 'root' AND random() < 0.02;
       TRUNCATE "CallTally"; ${tallyCalls(`"Call" WHERE NOT ${newest}`)}; UPDATE "CallTally" SET part = 0;
       ${tallyCalls(`"Call" WHERE ${newest}`)}, "runId"`,
    );
    await client.query(`VACUUM ANALYZE "Conversation", "Run", "Call", "CallTally"`);
  } finally {
    client.release(true);
  }
  return "8".padStart(27, "0");
}
