import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { withSession } from "@retinue/db/backup";
import { onTestFinished } from "vitest";

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "retinue-backup-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function sql(url: string, text: string): Promise<unknown[]> {
  return withSession(url, async ({ client }) => (await client.query(text)).rows);
}

/** Every table's rows, and the definitions and counters around them. */
export function databaseOf(url: string): Promise<Record<string, string[]>> {
  return withSession(url, async ({ client }) => {
    const linesOf = async (query: string) =>
      (await client.query<{ line: string }>(`SELECT t::text AS line FROM (${query}) t`)).rows
        .map(({ line }) => line)
        .sort();
    await client.query("SET TimeZone = 'UTC'");
    const found: Record<string, string[]> = {
      drafts: await linesOf("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'retinue%'"),
      indexes: await linesOf("SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"),
      sequences: await linesOf(
        "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = 'public'",
      ),
      links: await linesOf(`SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE contype = 'f' AND connamespace = 'public'::regnamespace`),
    };
    const { rows } = await client.query<{ name: string }>(
      "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'",
    );
    for (const { name } of rows) found[name] = await linesOf(`SELECT * FROM "${name}"`);
    return found;
  });
}

export async function filesIn(...path: string[]): Promise<Record<string, string>> {
  const folder = join(...path);
  const files: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, file)] = await readFile(file, "base64");
  }
  return files;
}
