import pg from "pg";

export const TEMPLATE_DATABASE = "migrated";

export function databaseAt(clusterUrl: string, name: string): string {
  return new URL(`/${name}`, clusterUrl).href;
}

export async function runSql(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
