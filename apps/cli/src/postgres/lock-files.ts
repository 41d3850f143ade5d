import { join } from "node:path";

export function postgresLockFiles(dataDir: string) {
  return {
    /** Shared by every command that uses the private Postgres. The keeper stops once it can have it alone. */
    users: join(dataDir, "locks/postgres-users.lock"),
    /** The keeper's: exclusive while Postgres starts, shared once it accepts connections. */
    keeper: join(dataDir, "locks/postgres-keeper.lock"),
  };
}
