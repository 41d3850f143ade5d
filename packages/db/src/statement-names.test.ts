import { expect, test } from "vitest";
import { statementNames } from "./statement-names.ts";

function afterManyUses(nameOf: ReturnType<typeof statementNames>, sql: string): string | undefined {
  return Array.from({ length: 10 }, () => nameOf({ sql })).at(-1);
}

test("only lookups that recur are prepared", () => {
  const nameOf = statementNames();
  const lookup = 'SELECT id FROM "Run" WHERE id = $1';
  expect(nameOf({ sql: lookup })).toBe("");
  expect(afterManyUses(nameOf, lookup)).toBe("prisma_0");
  for (const sql of [
    'SELECT id FROM "Run" WHERE "workspaceId" = $1 ORDER BY id LIMIT $2',
    'SELECT * FROM "Run" WHERE id = $1',
    'SELECT r.* FROM "Run" r WHERE id = $1',
    'SELECT id FROM "Run" WHERE id IN ($1,$2)',
    'SELECT id FROM "Run" WHERE text ILIKE $1',
    'INSERT INTO "Run" (id) VALUES ($1), ($2)',
  ]) {
    expect(afterManyUses(nameOf, sql)).toBe("");
  }
});

test("a connection holds a bounded number of statements, and no name stands for two", () => {
  const nameOf = statementNames();
  const names = Array.from({ length: 2000 }, (_, n) => afterManyUses(nameOf, `SELECT ${n}`)).filter(Boolean);
  expect(names).toHaveLength(200);
  expect(new Set(names).size).toBe(200);
});
