// Takes the rows out of pg_dump's SQL, and runs none of it. So a dump fits any version of Postgres, and a
// file from elsewhere can run nothing on the server.
import { pipeline } from "node:stream/promises";
import { RetinueError } from "@retinue/contracts";
import pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import { column } from "./session.ts";

const NAME = String.raw`(?:\w+|"\w+")`;
const SCHEMA = `(?:\\w+|"[^"]+")`;
const COPY = new RegExp(`^COPY ${SCHEMA}\\.(${NAME}) (\\(${NAME}(?:, ${NAME})*\\)) FROM stdin;\n$`);
const SETVAL = new RegExp(
  `^SELECT pg_catalog\\.setval\\('${SCHEMA}\\.(${NAME})', (\\d+), (true|false)\\);\n$`,
);
const END_OF_ROWS = Buffer.from("\\.\n");
const NEWLINE = 10;
const BATCH_BYTES = 256 * 1024;

/** As bytes, with their ends: readline also breaks at characters that a row may hold. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let begun: Buffer[] = [];
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...begun, chunk.subarray(start, end + 1)]);
      [begun, start] = [[], end + 1];
    }
    begun.push(chunk.subarray(start));
  }
}

/** One table's rows, in batches. It leaves `lines` open at what follows them. */
async function* rowsFrom(lines: AsyncGenerator<Buffer, void>): AsyncIterable<Buffer> {
  let [batch, bytes]: [Buffer[], number] = [[], 0];
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    if (line.value.equals(END_OF_ROWS)) return yield Buffer.concat(batch);
    batch.push(line.value);
    bytes += line.value.length;
    if (bytes < BATCH_BYTES) continue;
    yield Buffer.concat(batch);
    [batch, bytes] = [[], 0];
  }
  throw new RetinueError("invalid_input", "The backup's database ends in the middle of a table.");
}

/** Fills the tables of the client's current schema. Returns the dump's tables that have no place there. */
export async function loadRows(
  client: pg.Client,
  sql: AsyncIterable<Buffer>,
  stop: AbortSignal,
): Promise<string[]> {
  const inSchema = "relnamespace = current_schema()::regnamespace";
  const named = (kind: string) =>
    column(client, `SELECT relname FROM pg_class WHERE ${inSchema} AND relkind = $1`, [kind]);
  const [tables, sequences] = [await named("r"), await named("S")];
  const { rows: links } = await client.query<{ remove: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE connamespace = current_schema()::regnamespace AND contype = 'f'`,
  );
  const allTables = tables.map(pg.escapeIdentifier).join();

  await client.query("BEGIN");
  // Tables refer to each other in circles, so no order of loading would satisfy their foreign keys.
  await client.query(links.map(({ remove }) => remove).join(";"));
  // Migrations put in rows of their own.
  await client.query(`TRUNCATE ${allTables}`);

  const [unfilled, strangers] = [new Set(tables), new Set<string>()];
  const lines = linesOf(sql);
  for await (const line of lines) {
    const [, table, columns] = COPY.exec(line.toString()) ?? [];
    const [, sequence, value, isCalled] = SETVAL.exec(line.toString()) ?? [];
    if (sequence && sequences.includes(unquoted(sequence)))
      await client.query("SELECT setval($1, $2, $3)", [sequence, value, isCalled]);
    if (!table) continue;
    if (unfilled.delete(unquoted(table))) {
      const copy = client.query(copyFrom(`COPY ${table} ${columns} FROM STDIN`));
      await pipeline(rowsFrom(lines), copy, { signal: stop });
    } else {
      strangers.add(unquoted(table));
      for await (const _ of rowsFrom(lines)) stop.throwIfAborted();
    }
  }
  if (unfilled.size > 0)
    throw new RetinueError("invalid_input", `The backup's database lacks the table ${[...unfilled][0]}.`);

  for (const { add } of links) {
    stop.throwIfAborted();
    await client.query(add);
  }
  await client.query(`COMMIT; ANALYZE ${allTables}`);
  return [...strangers];
}

function unquoted(name: string): string {
  return name.replaceAll('"', "");
}
