import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { storable } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";
import { hashToken, newToken } from "../access/secret-tokens.ts";
import type { Services } from "../services.ts";
import { countAttempt, forgetAttempts } from "./throttle.ts";

/** The label is stored with each hash, so that a later cost can be told from this one. */
const SCHEME = { label: "scrypt-15-8-3", cost: { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 } };

export const HOUR_MS = 60 * 60 * 1000;
export const NO_LINK = { passwordTokenHash: null, passwordTokenExpiresAt: null };

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize("NFKC"), salt, 32, SCHEME.cost, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return [SCHEME.label, salt, (await derive(password, salt)).toString("hex")].join("$");
}

/** It does the same work for an unknown email, so that neither its time nor its limit tells who has an account. */
export async function verifyPassword(
  services: Services,
  typedEmail: string,
  password: string,
): Promise<{ id: string; name: string; sessionVersion: number } | null> {
  const email = storable(typedEmail).trim().toLowerCase();
  await countAttempt(services, "passwordByEmail", email);
  const user = await services.db.prisma.user.findUnique({ where: { email } });
  const [, salt = "", expected] = user?.passwordHash?.split("$") ?? [];
  const actual = await derive(password, salt);
  if (!user || !expected || !timingSafeEqual(actual, Buffer.from(expected, "hex"))) return null;
  await forgetAttempts(services, "passwordByEmail", email);
  return { id: user.id, name: user.name, sessionVersion: user.sessionVersion };
}

/** Replaces any earlier link of theirs. Null if nobody matches. */
export async function issueLink(
  services: Services,
  where: Prisma.UserWhereInput,
  lifetimeMs: number,
): Promise<string | null> {
  const token = newToken();
  const { count } = await services.db.prisma.user.updateMany({
    where,
    data: { passwordTokenHash: hashToken(token), passwordTokenExpiresAt: new Date(Date.now() + lifetimeMs) },
  });
  return count ? new URL(`/set-password?token=${token}`, services.config.publicUrl).href : null;
}

/** Null if their address is proven, which leaves them a way to sign in. */
export function issueSetPasswordUrl(services: Services, userId: string): Promise<string | null> {
  return issueLink(services, { id: userId, emailProvenAt: null }, 7 * 24 * HOUR_MS);
}
