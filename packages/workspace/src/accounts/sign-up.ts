import { RetinueError, type SignUp } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { sameToken } from "../access/secret-tokens.ts";
import type { Services } from "../services.ts";
import { newWorkspaceRow } from "../workspaces/creation.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i;

function isLocalOnly({ config }: Services): boolean {
  return LOOPBACK_HOST.test(config.host) && LOOPBACK_HOST.test(new URL(config.publicUrl).hostname);
}

export async function signUpState(services: Services): Promise<{ open: boolean; needsToken: boolean }> {
  const open = (await services.db.prisma.user.count({ where: { operator: true } })) === 0;
  return { open, needsToken: open && !isLocalOnly(services) };
}

/** The first person to sign up becomes the operator, and sign-up closes behind them. */
export async function signUp(services: Services, input: SignUp): Promise<void> {
  const { open, needsToken } = await signUpState(services);
  if (!open) throw closed();
  const hasToken = sameToken(input.token?.trim() ?? "", services.config.secrets.signUpToken);
  if (needsToken && !hasToken) {
    throw new RetinueError(
      "forbidden",
      "This server can be reached from other machines, so signing up needs the token. Open the link that Retinue printed when it started.",
    );
  }

  const account = {
    name: input.name,
    timeZone: knownTimeZone(input.timeZone),
    operator: true,
    passwordHash: await hashPassword(input.password),
    passwordTokenHash: null,
    passwordTokenExpiresAt: null,
  };
  const mayTakeOver = hasToken || (await verifyPassword(services, input.email, input.password)) !== null;

  await services.db.unscoped("The person has no workspace yet").$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('retinue sign-up'))`;
    if (await tx.user.count({ where: { operator: true } })) throw closed();

    const existing = await tx.user.findUnique({ where: { email: input.email } });
    if (!existing) {
      const user = await tx.user.create({ data: { id: newId(), email: input.email, ...account } });
      await tx.workspace.create({ data: newWorkspaceRow(`${input.name}'s workspace`, "pro", user.id) });
      return;
    }
    if (!mayTakeOver) {
      throw new RetinueError(
        "conflict",
        "This email already has an account. Set its password with the link from `retinue workspace create` and enter that password here, or use another email.",
      );
    }
    await tx.user.update({ where: { id: existing.id }, data: account });
    const home = await tx.membership.findFirstOrThrow({
      where: { userId: existing.id },
      orderBy: [{ createdAt: "asc" }, { workspaceId: "asc" }],
    });
    await tx.workspace.updateMany({
      where: { id: home.workspaceId, tierId: { in: ["free", "starter"] } },
      data: { tierId: "pro" },
    });
  });
}

function closed(): RetinueError {
  return new RetinueError(
    "forbidden",
    "Sign-up is closed. Sign in, or ask the operator to make you an account with `retinue workspace create`.",
  );
}

/** The browser supplies it, so a zone that this server does not know is nothing the person could mend. */
function knownTimeZone(timeZone = "UTC"): string {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return timeZone;
  } catch {
    return "UTC";
  }
}
