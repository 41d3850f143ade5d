import { RetinueError } from "@retinue/contracts";
import type { Person, Session } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";
import { refuseKey } from "../access/permissions.ts";
import type { Services } from "../services.ts";
import { hashPassword, NO_LINK, verifyPassword } from "./passwords.ts";
import { END_SESSIONS, recordForPerson } from "./sessions.ts";
import { countAttempt, refundAttempt } from "./throttle.ts";

export async function signInWithPassword(
  services: Services,
  { email, password }: { email: string; password: string },
  clientAddress: string,
): Promise<Session> {
  await countAttempt(services, "passwordByAddress", clientAddress);
  const user = await verifyPassword(services, email, password);
  if (!user) {
    throw new RetinueError(
      "unauthenticated",
      "The email or the password is wrong. Check both and try again.",
    );
  }
  await refundAttempt(services, "passwordByAddress", clientAddress);
  await services.db.prisma.$transaction((tx) =>
    recordForPerson(services, tx, user, "person.signed_in", { method: "password" }),
  );
  return { userId: user.id, sessionVersion: user.sessionVersion };
}

/** Ends every session, and returns the one that takes the place of the caller's. */
export async function changePassword(
  person: Person,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
): Promise<Session> {
  refuseKey(person, "change your password");
  const { services, userId } = person;
  const { email } = await services.db.prisma.user.findUniqueOrThrow({ where: { id: userId } });
  const user = email && (await verifyPassword(services, email, currentPassword));
  if (!user)
    throw new RetinueError("invalid_input", "The current password is wrong. Check it and try again.");
  const passwordHash = await hashPassword(newPassword);
  await services.db.prisma.$transaction(async (tx) => {
    // A reset that came while the hashes were computed must not be undone with the password that it replaced.
    const { count } = await tx.user.updateMany({
      where: { id: userId, sessionVersion: user.sessionVersion },
      data: { passwordHash, ...NO_LINK, ...END_SESSIONS },
    });
    if (!count) throw new RetinueError("conflict", "Your account changed just now. Sign in again first.");
    await recordForPerson(services, tx, user, "person.password_changed", { method: "password" });
  });
  announceAccessChange(services);
  return { userId, sessionVersion: user.sessionVersion + 1 };
}
