import { Email, RetinueError } from "@retinue/contracts";
import { announceAccessChange } from "../access/changes.ts";
import { hashToken } from "../access/secret-tokens.ts";
import type { Services } from "../services.ts";
import { proveEmail } from "./email-proof.ts";
import { HOUR_MS, hashPassword, issueLink, NO_LINK } from "./passwords.ts";
import { END_SESSIONS, recordForPerson } from "./sessions.ts";
import { countAttempt, forgetAttempts } from "./throttle.ts";

/** The operator's command. */
export async function issueResetUrl(services: Services, typedEmail: string): Promise<string> {
  const email = Email.safeParse(typedEmail).data;
  const url = email && (await issueLink(services, { email }, 24 * HOUR_MS));
  if (!url)
    throw new RetinueError(
      "not_found",
      `Nobody has an account with the email "${typedEmail}". Check its spelling.`,
    );
  return url;
}

/** It answers alike, and runs the same queries, whether or not the address has an account. */
export async function emailResetLink(
  services: Services,
  email: string,
  clientAddress: string,
): Promise<void> {
  if (!services.mailer) {
    throw new RetinueError(
      "forbidden",
      "This server sends no email. Ask its operator for a link, which `retinue user reset-password` prints.",
    );
  }
  await countAttempt(services, "resetByAddress", clientAddress);
  await countAttempt(services, "resetByEmail", email);
  const url = await issueLink(services, { email }, HOUR_MS);
  if (!url) return;
  services.mailer.post({
    to: email,
    subject: "Set a new password for Retinue",
    text: `Open this link within an hour to set a new password. It works once.\n${url}\n\nIf you did not ask for it, do nothing: your password stays as it is.\n`,
  });
}

export async function setPassword(
  services: Services,
  token: string,
  password: string,
): Promise<{ email: string }> {
  const where = { passwordTokenHash: hashToken(token), passwordTokenExpiresAt: { gt: new Date() } };
  const user = await services.db.prisma.user.findFirst({ where });
  if (!user?.email) throw spentLink();
  const passwordHash = await hashPassword(password);
  await services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.user.updateMany({ where, data: NO_LINK });
    if (!count) throw spentLink();
    await proveEmail(services, tx, user);
    await tx.user.update({ where: { id: user.id }, data: { passwordHash, ...END_SESSIONS } });
    await recordForPerson(services, tx, user, "person.password_changed", { method: "link" });
  });
  announceAccessChange(services);
  await forgetAttempts(services, "passwordByEmail", user.email);
  return { email: user.email };
}

function spentLink(): RetinueError {
  return new RetinueError(
    "invalid_input",
    "This link has expired, was already used, or was replaced by a newer one. Sign in if you have set a password; otherwise ask for a new link.",
  );
}
