import pg from "pg";
import type { Stored } from "./evidence.ts";

async function select<Value>(databaseUrl: string, sql: string): Promise<Value> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const { rows } = await client
    .query<{ value: Value }>(`SELECT (${sql}) AS value`)
    .finally(() => client.end());
  if (!rows[0]) throw new Error("The query gave no row.");
  return rows[0].value;
}

export function readActiveRunIds(databaseUrl: string): Promise<string[]> {
  return select(
    databaseUrl,
    `SELECT coalesce(json_agg(id), '[]') FROM "Run"
     WHERE status = 'running' OR (status = 'queued' AND state ->> 'job' IS NOT NULL)`,
  );
}

/** In one statement, so that its parts agree even while runs are still under way. */
export function readStored(databaseUrl: string): Promise<Stored> {
  const rows = (columns: string, table: string) =>
    `(SELECT coalesce(json_agg(r), '[]') FROM (SELECT ${columns} FROM "${table}") r)`;
  return select(
    databaseUrl,
    `json_build_object(
       'events', (SELECT coalesce(json_object_agg("conversationId", events), '{}') FROM (
         SELECT "conversationId", json_agg(body ORDER BY id) AS events FROM "Event" GROUP BY 1) chats),
       'runs', ${rows(`id, "conversationId", task, status, reason`, "Run")},
       'ledger', ${rows(`"runId", outcome`, "Attempt")},
       'leftovers', json_build_object(
         'places taken', (SELECT coalesce(sum(abs(working)), 0) FROM "WorkspaceLoad"),
         'chats that are not idle', (SELECT count(*) FROM "Conversation" WHERE NOT idle),
         'chats in line for a place', (SELECT count(*) FROM "Conversation" WHERE "starvedSince" IS NOT NULL),
         'leases', (SELECT count(*) FROM "Run" WHERE "leaseUntil" IS NOT NULL),
         'open attempts', (SELECT count(*) FROM "Attempt" WHERE outcome = 'open'),
         'pending waits', (SELECT count(*) FROM "Wait" WHERE status = 'pending'),
         'unread mail', (SELECT count(*) FROM "InboxItem")))`,
  );
}
