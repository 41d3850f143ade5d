import pg from "pg";

const TIMEOUT_MS = 5000;

export function connectionOptions(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

/** For jobs and messages, which need not wait for the disk: what a crash loses, the stored runs bring back. */
export function openSignalPool(
  url: string,
  options: { size: number; schema?: string; onError(error: Error): void },
): pg.Pool {
  // `end` resolves before the sockets have closed, so a server that stops right then is still heard from.
  function onError(error: Error): void {
    if (!pool.ending) options.onError(error);
  }
  const pool = new pg.Pool({
    ...connectionOptions(url),
    max: options.size,
    idleTimeoutMillis: 10 * 60_000,
    onConnect: async (client) => {
      client.on("error", onError);
      // Postgres would spend far longer compiling the statement that takes jobs than running it.
      await client.query(
        `SET TimeZone = 'UTC'; SET idle_in_transaction_session_timeout = '5s'; SET synchronous_commit = off;
         SET jit = off; SET search_path = ${options.schema ?? "DEFAULT"}`,
      );
    },
  });
  pool.on("error", onError);
  return pool;
}

/** Names the database itself, however its address is spelled on this machine, and after a failover too. */
export async function databaseIdentity(url: string): Promise<string> {
  const pool = openSignalPool(url, { size: 1, onError: () => {} });
  try {
    const { rows } = await pool.query<{ id: string }>(
      `SELECT to_hex(system_identifier) || '-' || oid AS id
       FROM pg_control_system(), pg_database WHERE datname = current_database()`,
    );
    return rows.map(({ id }) => id).join();
  } finally {
    await pool.end();
  }
}
