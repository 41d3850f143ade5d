import type { Services } from "../services.ts";
import { hashToken } from "./secret-tokens.ts";

/** A person in one workspace, signed in or acting through a key. */
export type Actor = {
  services: Services;
  workspaceId: string;
  userId: string;
  role: "owner" | "admin" | "member";
  operator: boolean;
  name: string;
  timeZone: string;
};

/** Whoever is behind a request, apart from any workspace. */
export type Person = Pick<Actor, "services" | "userId" | "operator" | "name">;

/** What a worker knows: it acts for the person who chats. */
export type Scope = Pick<Actor, "services" | "workspaceId" | "userId">;

type ActorRow = Omit<Actor, "services">;

// Every request starts with one of these. They are SQL because Prisma reads each relation with another query.

export async function actorForKey(services: Services, apiKey: string): Promise<Actor | null> {
  const [row] = await services.db.unscoped("The key is what selects the workspace").$queryRaw<ActorRow[]>`
    SELECT m."workspaceId", m."userId", m.role::text, u.operator, u.name, u."timeZone"
    FROM "ApiKey" k
    JOIN "Membership" m USING ("workspaceId", "userId")
    JOIN "User" u ON u.id = m."userId"
    WHERE k.hash = ${hashToken(apiKey)}`;
  return row ? { services, ...row } : null;
}

/** A person acts in the workspace that they joined first. */
export async function actorForUser(services: Services, userId: string): Promise<Actor | null> {
  const [row] = await services.db.unscoped("The person is what selects the workspace").$queryRaw<ActorRow[]>`
    SELECT m."workspaceId", m."userId", m.role::text, u.operator, u.name, u."timeZone"
    FROM "Membership" m
    JOIN "User" u ON u.id = m."userId"
    WHERE m."userId" = ${userId}
    ORDER BY m."createdAt", m."workspaceId"
    LIMIT 1`;
  return row ? { services, ...row } : null;
}
