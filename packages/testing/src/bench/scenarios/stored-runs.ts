import { z } from "zod";
import type { Database } from "../site/database.ts";

/** The columns that each copy of a chat needs its own values in. */
const IDS = [
  "id",
  "conversationId",
  "runId",
  "parentRunId",
  "messageId",
  "lastMessageId",
  "callId",
  "threadId",
];

const Table = z.object({
  name: z.string(),
  columns: z.array(z.object({ name: z.string(), type: z.string() })),
});

/** Read from the schema, so that a new table of a chat is filled too. */
async function tablesOfAChat(database: Database) {
  const found = await database.rows(`
    SELECT json_build_object(
      'name', table_name, 'columns', json_agg(json_build_object('name', column_name, 'type', data_type)))
    FROM information_schema.columns WHERE table_schema = 'public' AND is_generated = 'NEVER'
    GROUP BY table_name HAVING table_name IN ('Conversation', 'Call') OR bool_or(column_name = 'conversationId')`);
  return z.array(Table).parse(found);
}

function ofTheChat(table: string): string {
  if (table === "Conversation") return "id = $1";
  if (table === "Call") return `"runId" IN (SELECT id FROM "Run" WHERE "conversationId" = $1)`;
  return `"conversationId" = $1`;
}

/** Copies a finished chat, with all its rows, until about `runs` are stored. Gives how many are. */
export async function fillWithCopies(database: Database, chatId: string, runs: number): Promise<number> {
  const stored = () => database.number(`SELECT count(*) FROM "Run"`);
  const before = await stored();
  const perChat = await database.number(`SELECT count(*) FROM "Run" WHERE "conversationId" = $1`, [chatId]);
  const last = before + Math.ceil((runs - before) / perChat);
  // The copies are as consistent as their original, and checking each foreign key would take most of the time.
  await database.rows("SET session_replication_role = replica");
  for (const { name: table, columns } of await tablesOfAChat(database)) {
    const names = columns.map(({ name }) => `"${name}"`);
    const values = columns.map(({ name, type }) =>
      IDS.includes(name) && type === "text" ? `md5(t."${name}" || copy)` : `t."${name}"`,
    );
    await database.rows(
      `INSERT INTO "${table}" (${names}) SELECT ${values}
       FROM (SELECT * FROM "${table}" WHERE ${ofTheChat(table)}) t, generate_series($2::int + 1, $3) copy`,
      [chatId, before, last],
    );
  }
  await database.rows("RESET session_replication_role");
  // Otherwise Postgres would catch up on these while the steps are timed.
  await database.rows("VACUUM ANALYZE");
  await database.rows("CHECKPOINT");
  return stored();
}
