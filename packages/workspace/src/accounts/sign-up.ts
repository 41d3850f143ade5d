import { cut, knownTimeZone, RetinueError, type SignUp } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { announceAccessChange } from "../access/changes.ts";
import { sameToken } from "../access/secret-tokens.ts";
import { instanceSettings } from "../operator/settings.ts";
import type { Services } from "../services.ts";
import { newWorkspaceRow } from "../workspaces/creation.ts";
import { proveEmail } from "./email-proof.ts";
import { hashPassword, NO_LINK, verifyPassword } from "./passwords.ts";
import { countAttempt } from "./throttle.ts";

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|::1|\[::1\])$/i;

function isLocalOnly({ config }: Services): boolean {
  return LOOPBACK_HOST.test(config.host) && LOOPBACK_HOST.test(new URL(config.publicUrl).hostname);
}

export async function signUpState(
  services: Services,
): Promise<{ open: boolean; first: boolean; needsToken: boolean }> {
  const first = (await services.db.prisma.user.count({ where: { operator: true } })) === 0;
  const { openSignUp } = await instanceSettings(services);
  return { open: first || openSignUp, first, needsToken: first && !isLocalOnly(services) };
}

export async function signUp(services: Services, input: SignUp, clientAddress: string): Promise<void> {
  const { open, first, needsToken } = await signUpState(services);
  if (!open) throw closed();
  if (first) return signUpOperator(services, input, needsToken);

  await countSignUp(services, clientAddress);
  const { name, email } = input;
  const passwordHash = await hashPassword(input.password);
  const user = { id: newId(), name, email, passwordHash, timeZone: knownTimeZone(input.timeZone) };
  const workspace = await firstWorkspaceRow(services, user);
  await services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.user.createMany({ data: user, skipDuplicates: true });
    if (!count)
      throw new RetinueError(
        "conflict",
        "This email already has an account. Sign in, or reset its password.",
      );
    await tx.workspace.create({ data: workspace });
  });
}

export async function countSignUp(services: Services, clientAddress: string): Promise<void> {
  await countAttempt(services, "signUpByAddress", clientAddress);
  await countAttempt(services, "signUpByAnyone", "");
}

function workspaceName(personName: string): string {
  return `${cut(personName, 80)}'s workspace`;
}

export async function firstWorkspaceRow(services: Services, owner: { id: string; name: string }) {
  return newWorkspaceRow(
    workspaceName(owner.name),
    (await instanceSettings(services)).defaultTierId,
    owner.id,
  );
}

/** The first person to sign up becomes the operator, whose word for their address is taken. */
async function signUpOperator(services: Services, input: SignUp, needsToken: boolean): Promise<void> {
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
    emailProvenAt: new Date(),
    ...NO_LINK,
  };
  const mayTakeOver = hasToken || (await verifyPassword(services, input.email, input.password)) !== null;

  await services.db.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('retinue sign-up'))`;
    if (await tx.user.count({ where: { operator: true } })) throw closed();

    const existing = await tx.user.findUnique({ where: { email: input.email } });
    if (!existing) {
      const user = await tx.user.create({ data: { id: newId(), email: input.email, ...account } });
      await tx.workspace.create({ data: newWorkspaceRow(workspaceName(input.name), "pro", user.id) });
      return;
    }
    if (!mayTakeOver) {
      throw new RetinueError(
        "conflict",
        "This email already has an account. Set its password with the link from `retinue workspace create` and enter that password here, or use another email.",
      );
    }
    // The token shows nothing about who chose the account's earlier password.
    if (hasToken) await proveEmail(services, tx, existing);
    const { memberships } = await tx.user.update({
      where: { id: existing.id },
      data: account,
      select: { memberships: { orderBy: [{ createdAt: "asc" }, { workspaceId: "asc" }], take: 1 } },
    });
    await tx.workspace.updateMany({
      where: { id: { in: memberships.map((home) => home.workspaceId) }, tierId: { in: ["free", "starter"] } },
      data: { tierId: "pro" },
    });
  });
  announceAccessChange(services);
}

function closed(): RetinueError {
  return new RetinueError(
    "forbidden",
    "Sign-up is by invitation only. Ask a workspace's admin to invite you, or the operator to run `retinue workspace create`.",
  );
}
