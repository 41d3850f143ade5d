import pg from "pg";

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

// A frozen process that holds a chat's lock loses it after the idle timeout or, in mid-reply, the socket's.
const SESSION_SETTINGS = `SET TimeZone = 'UTC'; SET idle_in_transaction_session_timeout = '5s';
  SET tcp_user_timeout = '10s'; SET jit = off`;

// A lost connection also fails its current or next query, which is where callers handle it.
// The event needs a listener only because Node ends the process without one.
function ignoreLostConnection(): void {}

export function openPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    // Queries that are made together on one connection share a round trip.
    pipeline: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // A burst after a quiet spell should not have to open connections first.
    idleTimeoutMillis: 10 * 60_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect: async (client) => {
      client.on("error", ignoreLostConnection);
      await client.query(SESSION_SETTINGS);
    },
  });
  pool.on("error", ignoreLostConnection);
  return pool;
}
