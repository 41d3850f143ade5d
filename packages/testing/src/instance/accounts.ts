import { randomUUID } from "node:crypto";
import { type Config, loadConfig } from "@retinue/infra/config";
import { z } from "zod";
import { runSql } from "../servers/databases.ts";

/** What a running instance's processes are configured with, its secrets included. */
export const configOf = (instance: { env: Record<string, string> }): Config => loadConfig(instance.env);

/**
 * Adds a person with a proven address and the operator's password, and gives their id. It writes the rows
 * itself, since signing up is throttled and hashes a password, which is slow by design.
 */
export async function addAccount(
  config: Config,
  { name, email }: { name: string; email: string },
  joins?: { workspaceId: string; role: "member" | "admin" | "owner" },
): Promise<string> {
  const id = randomUUID().replaceAll("-", "");
  await runSql(
    config.databaseUrl,
    `WITH person AS (
       INSERT INTO "User" (id, name, email, "emailProvenAt", "passwordHash")
       VALUES ($1, $2, $3, now(), (SELECT "passwordHash" FROM "User" WHERE operator))
     )
     INSERT INTO "Membership" ("userId", "workspaceId", role)
     SELECT $1, $4::text, $5::"Role" WHERE $4::text IS NOT NULL`,
    [id, name, email, joins?.workspaceId, joins?.role],
  );
  return id;
}

export async function operatorId(config: Config): Promise<string> {
  const [row] = await runSql(config.databaseUrl, `SELECT id FROM "User" WHERE operator`);
  return z.object({ id: z.string() }).parse(row).id;
}
