import pg from "pg";

export const TEMPLATE_DATABASE = "migrated";

export function databaseAt(clusterUrl: string, name: string): string {
  return new URL(`/${name}`, clusterUrl).href;
}

export async function runSql(url: string, sql: string, values: unknown[] = []): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}
