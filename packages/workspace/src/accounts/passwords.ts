import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { RetinueError, storable } from "@retinue/contracts";
import { hashToken, newToken } from "../access/secret-tokens.ts";
import type { Services } from "../services.ts";

/** The label is stored with each hash, so that a later cost can be told from this one. */
const SCHEME = { label: "scrypt-15-8-3", cost: { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 } };
const LINK_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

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

/** It does the same work for an unknown email, so that its time does not tell who has an account. */
export async function verifyPassword(
  services: Services,
  email: string,
  password: string,
): Promise<{ id: string } | null> {
  const user = await services.db.prisma.user.findUnique({
    where: { email: storable(email).trim().toLowerCase() },
  });
  const [, salt = "", expected] = user?.passwordHash?.split("$") ?? [];
  const actual = await derive(password, salt);
  return user && expected && timingSafeEqual(actual, Buffer.from(expected, "hex")) ? { id: user.id } : null;
}

/** Replaces any earlier link of theirs. Null if they have a password already. */
export async function issueSetPasswordUrl(services: Services, userId: string): Promise<string | null> {
  const token = newToken();
  const { count } = await services.db.prisma.user.updateMany({
    where: { id: userId, passwordHash: null },
    data: {
      passwordTokenHash: hashToken(token),
      passwordTokenExpiresAt: new Date(Date.now() + LINK_LIFETIME_MS),
    },
  });
  return count ? new URL(`/set-password?token=${token}`, services.config.publicUrl).href : null;
}

export async function setPassword(
  services: Services,
  token: string,
  password: string,
): Promise<{ email: string }> {
  const { user } = services.db.prisma;
  const where = { passwordTokenHash: hashToken(token), passwordTokenExpiresAt: { gt: new Date() } };
  const holder = await user.findFirst({ where, select: { email: true } });
  if (holder) {
    const passwordHash = await hashPassword(password);
    const { count } = await user.updateMany({
      where,
      data: { passwordHash, passwordTokenHash: null, passwordTokenExpiresAt: null },
    });
    if (count) return holder;
  }
  throw new RetinueError(
    "invalid_input",
    "This link has expired or was already used. Sign in if you have set a password; otherwise ask the operator for a new link.",
  );
}
