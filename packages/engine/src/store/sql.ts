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

export const toMs = (column: string) => `(extract(epoch FROM ${column}) * 1000)::bigint`;
export const fromMs = (value: string) => `to_timestamp((${value})::float8 / 1000)`;

/** Escapes that JSON allows and Postgres refuses: U+0000, and half a surrogate pair. */
const UNSTORABLE = /\\\\|\\u(?:0000|d[89a-f][0-9a-f]{2})/g;

export function toJsonb(value: unknown): string {
  return JSON.stringify(value).replace(UNSTORABLE, (match) => (match === "\\\\" ? match : "\uFFFD"));
}
