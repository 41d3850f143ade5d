/** Postgres keeps each prepared statement for as long as its connection lasts. */
const MAX_PREPARED = 200;
const MAX_COUNTED = 1000;
const PREPARED_FROM_USE = 5;

const READ = /^\s*(SELECT|WITH)\b/;
/** The best plan for a list depends on whose it is, and each length of an IN list is another statement. */
const NO_LOOKUP = /\b(ORDER|GROUP) BY\b|\bLIKE\b|\bILIKE\b|\bIN \(\$\d+,/;

/** A prepared statement fails once its columns change, as all of a table's do in a rolling upgrade. */
const ALL_COLUMNS = /\*\s+FROM\s+"|\.\*|RETURNING\s+\*/;

/** Names the lookups that recur, which take longer to plan than to run. An empty name prepares nothing. */
export function statementNames(): (query: { sql: string }) => string {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  return ({ sql }) => {
    const known = names.get(sql);
    if (known) return known;
    if (names.size >= MAX_PREPARED || !READ.test(sql) || NO_LOOKUP.test(sql) || ALL_COLUMNS.test(sql))
      return "";
    if (uses.size >= MAX_COUNTED) uses.clear();
    const use = (uses.get(sql) ?? 0) + 1;
    uses.set(sql, use);
    if (use < PREPARED_FROM_USE) return "";
    const name = `prisma_${names.size}`;
    names.set(sql, name);
    return name;
  };
}
