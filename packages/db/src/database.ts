import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { PrismaClient } from "./generated/client.ts";
import { openPool } from "./pool.ts";
import { statementNames } from "./statement-names.ts";
import { assertScoped } from "./tenant-guard.ts";

function guarded(client: PrismaClient) {
  return client.$extends({
    query: {
      $allModels: {
        async $allOperations({ model, operation, args, query }) {
          assertScoped(model, operation, args);
          return query(args);
        },
      },
    },
  });
}

type GuardedClient = ReturnType<typeof guarded>;

/** What `prisma.$transaction` hands its callback. The client itself fits too. */
export type Transaction = Parameters<Parameters<GuardedClient["$transaction"]>[0]>[0];

export type Database = {
  /** Throws on a query of a tenant's table that names no workspace. */
  prisma: GuardedClient;
  /** The one way past the guard. The reason is for whoever reads the call. */
  unscoped(reason: string): PrismaClient;
  /** For the SQL of the engine and of authentication, which the guard does not see. */
  pool: pg.Pool;
  close(): Promise<void>;
};

/** Connects on first use. */
export function openDatabase(url: string): Database {
  const pool = openPool(url);
  const client = new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: statementNames() }),
    transactionOptions: { maxWait: 10_000, timeout: 15_000 },
  });
  return {
    prisma: guarded(client),
    unscoped: () => client,
    pool,
    async close() {
      await client.$disconnect();
      if (!pool.ending) await pool.end();
    },
  };
}
