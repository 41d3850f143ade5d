import { setTimeout as delay } from "node:timers/promises";
import { RetinueError } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import type { Services } from "../services.ts";
import { causeOf, isRefusal, OAUTH_DEADLINE_MS, refreshTokens } from "./oauth-client.ts";
import { clientOf, Secret, seal, type Target, unseal } from "./secrets.ts";

const LOCK_MS = 2 * OAUTH_DEADLINE_MS;
const POLL_MS = 100;

/** One version of a connection's secret. A write through it is void once the secret has been replaced or erased. */
type Version = { workspaceId: string; id: string; encryptedSecret: string };

function versionOf({ workspaceId, id, encryptedSecret }: Version): Version {
  return { workspaceId, id, encryptedSecret };
}

export async function markProblem({ db }: Services, row: Version, problem: string | null): Promise<void> {
  await db.prisma.connection.updateMany({ where: versionOf(row), data: { problem } });
}

/**
 * The lock is a lease in the connection's row, on the database's clock. Neither its holder nor those who
 * wait keep a database connection, so a slow token server cannot drain the pool.
 */
async function takeLock({ db }: Services, { workspaceId, id, encryptedSecret }: Version): Promise<boolean> {
  const taken = await db.prisma.$executeRaw`
    UPDATE "Connection" SET "refreshingUntil" = now() + ${LOCK_MS}::int * interval '1 millisecond'
    WHERE "workspaceId" = ${workspaceId} AND id = ${id} AND "encryptedSecret" = ${encryptedSecret}
      AND problem IS NULL AND ("refreshingUntil" IS NULL OR "refreshingUntil" < now())`;
  return taken === 1;
}

async function spendRefreshToken(services: Services, target: Target, row: Version): Promise<void> {
  const unlock = (data: Prisma.ConnectionUpdateManyMutationInput) =>
    services.db.prisma.connection.updateMany({
      where: versionOf(row),
      data: { ...data, refreshingUntil: null },
    });
  try {
    const { oauth } = unseal(services, Secret, row.encryptedSecret);
    if (!oauth?.refreshToken) {
      await unlock({ problem: oauth ? "Its sign-in has ended." : "The server refused its secret." });
      return;
    }
    const client = await clientOf(services, row.workspaceId, target, oauth);
    const { secret, expiresAt } = await refreshTokens(services, oauth, client, oauth.refreshToken);
    await unlock({ encryptedSecret: seal(services, Secret, secret), expiresAt });
  } catch (error) {
    if (await isRefusal(error)) {
      await unlock({ problem: "Its sign-in has expired, or was withdrawn." });
      return;
    }
    await unlock({});
    throw new RetinueError(
      "unavailable",
      `The sign-in to ${target.name} could not be renewed just now. ${await causeOf(error)} Try again later.`,
    );
  }
}

async function refreshOrWait(services: Services, target: Target, row: Version): Promise<void> {
  const giveUpAt = Date.now() + LOCK_MS + OAUTH_DEADLINE_MS;
  while (Date.now() < giveUpAt) {
    if (await takeLock(services, row)) return spendRefreshToken(services, target, row);
    if (!(await services.db.prisma.connection.count({ where: { ...versionOf(row), problem: null } }))) return;
    await delay(POLL_MS);
  }
  throw new RetinueError("unavailable", `The sign-in to ${target.name} is being renewed. Try again later.`);
}

const underWay = new WeakMap<Services, Map<string, Promise<void>>>();

/**
 * Resolves once this version of the secret is replaced or marked as dead, by this process or another.
 * It takes no abort signal: a refresh that is dropped half-way would lose a single-use token.
 */
export function replaceSecret(services: Services, target: Target, row: Version): Promise<void> {
  const pending = underWay.get(services) ?? new Map<string, Promise<void>>();
  underWay.set(services, pending);
  const key = row.encryptedSecret;
  const work = pending.get(key) ?? refreshOrWait(services, target, row).finally(() => pending.delete(key));
  pending.set(key, work);
  return work;
}
