import type { Pool, PoolClient } from "pg";

// This folder is the only code that bypasses the tenant guard. Every statement names its workspace,
// except those by which a worker finds work, or prunes a log, across all of them.

/** A prepared statement with one JSON value as its result, of a shape that the statement itself fixes. */
export function statement<Result>(name: string, text: string) {
  return async (client: Pool | PoolClient, ...values: unknown[]): Promise<Result | undefined> => {
    const { rows } = await client.query<[Result]>({ name, text, values, rowMode: "array" });
    return rows[0]?.[0];
  };
}

/** Sends the queries that `start` makes in one packet. Postgres runs them in order, and all are waited for. */
export async function together<const Queries extends readonly Promise<unknown>[]>(
  client: PoolClient,
  start: () => Queries,
) {
  const { stream } = client.connection;
  stream.cork();
  const queries = start();
  stream.uncork();
  await Promise.allSettled(queries);
  // The first to fail is the cause: the later ones only found the transaction aborted.
  return Promise.all(queries);
}

export const toMs = (column: string) => `(extract(epoch FROM ${column}) * 1000)::bigint`;
export const fromMs = (value: string) => `to_timestamp((${value})::float8 / 1000)`;

/** Escapes that JSON allows and Postgres refuses: U+0000, and half a surrogate pair. */
const UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f][0-9a-f]{2})/g;

export function toJsonb(value: unknown): string {
  return JSON.stringify(value).replace(UNSTORABLE, (match) => (match === "\\\\" ? match : "\uFFFD"));
}
