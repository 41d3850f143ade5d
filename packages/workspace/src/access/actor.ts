import type { Role } from "@retinue/contracts";
import type { Services } from "../services.ts";
import { hashToken } from "./secret-tokens.ts";

/** A person or a service in one workspace, signed in or acting through a key. */
export type Actor = {
  services: Services;
  workspaceId: string;
  userId: string;
  role: Role;
  operator: boolean;
  name: string;
  timeZone: string;
  /** It stands behind a service key. */
  service: boolean;
  /** Null for a browser's session. */
  key: { id: string; requestsPerMinute: number } | null;
  /** That of the browser's session, when the request began. */
  sessionVersion?: number;
};

/** Whoever is behind a request, apart from any workspace. */
export type Person = Pick<Actor, "services" | "userId" | "operator" | "name" | "service" | "key">;

/** What a worker knows: it acts for the person who chats. */
export type Scope = Pick<Actor, "services" | "workspaceId" | "userId">;

export type Session = { userId: string; sessionVersion: number };

/** `actor` is null for a person who is not in the workspace that they named, or in any. */
export type Caller = { person: Person; actor: Actor | null; suspended: boolean };

type Row = Pick<Actor, "userId" | "operator" | "name" | "timeZone" | "service" | "key" | "sessionVersion"> & {
  membership: Pick<Actor, "workspaceId" | "role"> | null;
  suspended: boolean;
};

async function readCaller(
  services: Services,
  query: { name: string; text: string; values: unknown[] },
): Promise<Caller | null> {
  const [row] = (await services.db.pool.query<Row>(query)).rows;
  if (!row) return null;
  const { membership, suspended, timeZone, ...user } = row;
  const person = { services, ...user };
  return { person, actor: membership && { ...person, ...membership, timeZone }, suspended };
}

// Every request starts with one of these. They are SQL because Prisma reads each relation with another query,
// and prepared because planning takes longer than running. The key or the person selects the workspace.

/** Null if the key is unknown, expired or revoked. Its last use is written at most once a minute. */
export async function callerForKey(services: Services, apiKey: string): Promise<Caller | null> {
  const text = `
    WITH valid AS (
      SELECT * FROM "ApiKey"
      WHERE hash = $1 AND "revokedAt" IS NULL AND ("expiresAt" IS NULL OR "expiresAt" > now())
    ), used AS (
      UPDATE "ApiKey" k SET "lastUsedAt" = now() FROM valid
      WHERE k.id = valid.id AND (k."lastUsedAt" IS NULL OR k."lastUsedAt" < now() - interval '1 minute')
    )
    SELECT u.id AS "userId", u.operator, u.name, u."timeZone", u.service,
      json_build_object('id', k.id, 'requestsPerMinute', t."requestsPerMinute") AS key,
      json_build_object('workspaceId', w.id, 'role', m.role) AS membership,
      w."suspendedAt" IS NOT NULL AS suspended
    FROM valid k
    JOIN "Membership" m USING ("workspaceId", "userId")
    JOIN "User" u ON u.id = m."userId"
    JOIN "Workspace" w ON w.id = m."workspaceId"
    JOIN "Tier" t ON t.id = w."tierId"`;
  return readCaller(services, { name: "caller_for_key", text, values: [hashToken(apiKey)] });
}

/** Null if the session is stale. With no workspace named, the person acts in the one that they opened last. */
export async function callerForSession(
  services: Services,
  { userId, sessionVersion }: Session,
  workspaceId: string | null = null,
): Promise<Caller | null> {
  const text = `
    SELECT u.id AS "userId", u.operator, u.name, u."timeZone", u.service, u."sessionVersion", NULL::json AS key,
      CASE WHEN w.id IS NOT NULL THEN json_build_object('workspaceId', w.id, 'role', m.role) END AS membership,
      w."suspendedAt" IS NOT NULL AS suspended
    FROM "User" u
    LEFT JOIN "Membership" m
      ON m."userId" = u.id AND m."workspaceId" = coalesce($3::text, m."workspaceId")
      AND (NOT m."needsProof" OR u."emailProvenAt" IS NOT NULL)
    LEFT JOIN "Workspace" w ON w.id = m."workspaceId"
    WHERE u.id = $1 AND u."sessionVersion" = $2 AND NOT u.service
    ORDER BY m."openedAt" DESC, m."workspaceId"
    LIMIT 1`;
  return readCaller(services, {
    name: "caller_for_session",
    text,
    values: [userId, sessionVersion, workspaceId],
  });
}

export async function actorForKey(services: Services, apiKey: string): Promise<Actor | null> {
  return (await callerForKey(services, apiKey))?.actor ?? null;
}

/** The person as a fresh session of theirs would act. */
export async function actorForUser(services: Services, userId: string): Promise<Actor | null> {
  const user = await services.db.prisma.user.findUnique({ where: { id: userId } });
  const caller = user && (await callerForSession(services, { userId, sessionVersion: user.sessionVersion }));
  return caller?.actor ?? null;
}

/** The person whom a worker acts for, with the rights that they have now. Null: they have none here. */
export async function actorForScope({ services, workspaceId, userId }: Scope): Promise<Actor | null> {
  const user = await services.db.prisma.user.findUnique({ where: { id: userId } });
  const caller =
    user && (await callerForSession(services, { userId, sessionVersion: user.sessionVersion }, workspaceId));
  return caller && !caller.suspended ? caller.actor : null;
}
