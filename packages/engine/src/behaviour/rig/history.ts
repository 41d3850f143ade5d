import type { Database } from "@retinue/db";

/** The tables that grow with use, and the columns of each that hold the id of a chat or of something in it. */
const HISTORY = {
  Conversation: ["id", "lastMessageId"],
  Message: ["id", "conversationId", "runId"],
  Run: ["id", "conversationId", "messageId", "parentRunId", "callId", "threadId"],
  Entry: ["conversationId", "threadId", "runId", "messageId"],
  Event: ["conversationId"],
  Attempt: ["id", "conversationId", "runId"],
  Wait: ["id", "conversationId", "runId"],
};

/**
 * Stores copies of a chat, far faster than running them. `changes` gives a table's copies other values, as SQL
 * for pairs of column and value, in which `t` is the original row and `n` the number of the copy.
 */
export async function copyChat(
  { pool }: Database,
  conversationId: string,
  copies: number,
  changes: { [Table in keyof typeof HISTORY]?: string } = {},
): Promise<void> {
  const changed = new Map(Object.entries(changes));
  for (const [table, ids] of Object.entries(HISTORY)) {
    const renamed = ids.map((column) => `'${column}', (t)."${column}" || '_' || n`).join(", ");
    await pool.query(
      `WITH original AS MATERIALIZED (
         SELECT t FROM "${table}" t WHERE "${table === "Conversation" ? "id" : "conversationId"}" = $1)
       INSERT INTO "${table}"
       SELECT copy.* FROM generate_series(1, $2) n, original, jsonb_populate_record(t,
         jsonb_build_object(${renamed}) || jsonb_build_object(${changed.get(table) ?? ""})) copy`,
      [conversationId, copies],
    );
  }
}

/** A connection keeps its counts to itself for up to a second, unless it is told to hand them in. */
async function rowsReadSoFar({ pool }: Database): Promise<number> {
  const clients = await Promise.all(Array.from({ length: pool.totalCount }, () => pool.connect()));
  await Promise.all(
    clients.map((client) =>
      client.query("SELECT pg_stat_force_next_flush()").finally(() => client.release()),
    ),
  );
  const { rows } = await pool.query<{ count: number }>(
    `SELECT ((SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE relname = ANY ($1)) +
       (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relname = ANY ($1)))::int AS count`,
    [Object.keys(HISTORY)],
  );
  return rows[0]?.count ?? Number.NaN;
}

/** How many rows and index entries of those tables `work` reads, through this pool. */
export async function rowsReadBy(db: Database, work: () => Promise<unknown>): Promise<number> {
  const before = await rowsReadSoFar(db);
  await work();
  return (await rowsReadSoFar(db)) - before;
}
