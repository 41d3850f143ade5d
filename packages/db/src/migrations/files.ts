import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SCHEMA_DIR = fileURLToPath(new URL("../../../../prisma/schema", import.meta.url));
export const MIGRATIONS_DIR = join(SCHEMA_DIR, "../migrations");
/** The schema as of the newest migration, which the next is measured from. */
export const SNAPSHOT_FILE = join(MIGRATIONS_DIR, "schema.snapshot");

type Migration = { name: string; sql: string; checksum: string };

/** Oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(MIGRATIONS_DIR, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const sql = await readFile(join(MIGRATIONS_DIR, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** The schema's files as one text. */
export async function readSchema(): Promise<string> {
  const names = (await readdir(SCHEMA_DIR)).sort();
  return (await Promise.all(names.map((name) => readFile(join(SCHEMA_DIR, name), "utf8")))).join("\n");
}
