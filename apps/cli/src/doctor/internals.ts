// The parts of `openInfra` and `migrate`, one by one: whole, those change the database, and stop at the first fault.
export { readMigrations } from "../../../../packages/db/src/migrations/files.ts";
export { openBus } from "../../../../packages/infra/src/bus/bus.ts";
export { openPostgresTransport } from "../../../../packages/infra/src/bus/postgres-transport.ts";
export { openRedisTransport } from "../../../../packages/infra/src/bus/redis-transport.ts";
export { databaseIdentity, openSignalPool } from "../../../../packages/infra/src/servers/postgres.ts";
export { connectRedis, FAIL_FAST } from "../../../../packages/infra/src/servers/redis.ts";
