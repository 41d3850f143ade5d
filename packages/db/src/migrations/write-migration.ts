import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { MIGRATIONS_DIR, readMigrations, readSchema, SNAPSHOT_FILE } from "./files.ts";
import { diffSchemas } from "./schema-diff.ts";

const USAGE = `pnpm --filter @retinue/db migration <name_in_snake_case>   Write the next migration.
pnpm --filter @retinue/db migration --first                Rewrite the first; existing databases will be refused.`;

async function write(folder: string, from: string | null): Promise<string> {
  const schema = await readSchema();
  const sql = await diffSchemas(from, schema);
  if (sql === null) return "The migrations already match the schema.";
  await mkdir(join(MIGRATIONS_DIR, folder), { recursive: true });
  await writeFile(join(MIGRATIONS_DIR, folder, "migration.sql"), `${sql.trimEnd()}\n`);
  await writeFile(SNAPSHOT_FILE, schema);
  return `Wrote prisma/migrations/${folder}/migration.sql.`;
}

const { values, positionals } = parseArgs({
  options: { first: { type: "boolean" } },
  allowPositionals: true,
});
const [name] = positionals;

if (values.first) {
  console.log(await write("0001_tables", null));
} else if (name !== undefined && /^[a-z0-9_]+$/.test(name)) {
  const number = String((await readMigrations()).length + 1).padStart(4, "0");
  console.log(await write(`${number}_${name}`, await readFile(SNAPSHOT_FILE, "utf8")));
} else {
  console.error(USAGE);
  process.exitCode = 1;
}
