import type { Prisma } from "@retinue/db";
import { END_SESSIONS } from "./sessions.ts";

/**
 * Anyone can register any address with a password. So when its owner first proves it theirs, every way in
 * that was made before is closed: the password, sessions and API keys. Returns whether there was one.
 */
export async function proveEmail(tx: Prisma.TransactionClient, userId: string): Promise<boolean> {
  const unproven = { id: userId, emailProvenAt: null };
  const { count } = await tx.user.updateMany({
    where: { ...unproven, passwordHash: { not: null } },
    data: { passwordHash: null, ...END_SESSIONS },
  });
  if (count)
    await tx.apiKey.updateMany({ where: { userId, revokedAt: null }, data: { revokedAt: new Date() } });
  await tx.user.updateMany({ where: unproven, data: { emailProvenAt: new Date() } });
  return count > 0;
}
