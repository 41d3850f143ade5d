import { cut, Email, RetinueError, type SsoRefusal, storable } from "@retinue/contracts";
import type { Prisma, User } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Person, Session } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";
import { refuseKey } from "../access/permissions.ts";
import { hashToken } from "../access/secret-tokens.ts";
import { instanceSettings } from "../operator/settings.ts";
import { join } from "../people/accepting.ts";
import { stillOpen } from "../people/invitations.ts";
import type { Services } from "../services.ts";
import { proveEmail } from "./email-proof.ts";
import { recordForPerson } from "./sessions.ts";
import { countSignUp, firstWorkspaceRow } from "./sign-up.ts";

/** `verifiedEmail` is null unless the provider vouches that the address is this person's. */
export type SsoIdentity = {
  issuer: string;
  subject: string;
  name: string | null;
  verifiedEmail: string | null;
};

type Arrival = { providerName: string; clientAddress: string; invitationToken: string | null };

/** `landing` replaces the page that the person asked for. */
type Outcome = { session: Session; landing: string | null } | { refused: SsoRefusal };

type Found = { user: User; landing?: string } | { refused: SsoRefusal };

export async function signInWithSso(
  services: Services,
  identity: SsoIdentity,
  arrival: Arrival,
): Promise<Outcome> {
  const { issuer, subject } = identity;
  const known = await services.db.prisma.user.findFirst({
    where: { identities: { some: { issuer, subject } } },
  });
  const found: Found = known ? { user: known } : await linkOrAdmit(services, identity, arrival);
  if ("refused" in found) return found;
  const { user, landing = null } = found;
  await services.db.prisma.$transaction((tx) =>
    recordForPerson(services, tx, user, "person.signed_in", { method: arrival.providerName }),
  );
  return { session: { userId: user.id, sessionVersion: user.sessionVersion }, landing };
}

async function linkOrAdmit(services: Services, identity: SsoIdentity, arrival: Arrival): Promise<Found> {
  const email = Email.safeParse(identity.verifiedEmail).data;
  if (!email) return { refused: "unverified_email" };
  const { issuer, subject } = identity;
  const existing = await services.db.prisma.user.findUnique({ where: { email } });
  if (!existing) {
    const name = cut(storable(identity.name ?? "").trim(), 100) || email.slice(0, email.indexOf("@"));
    const identities = { create: { issuer, subject } };
    return admit(services, { id: newId(), name, email, emailProvenAt: new Date(), identities }, arrival);
  }
  const user = await services.db.prisma.$transaction(async (tx) => {
    if (await proveEmail(services, tx, existing)) {
      await recordForPerson(services, tx, existing, "person.signed_out_everywhere", {
        method: arrival.providerName,
      });
    }
    await tx.identity.createMany({ data: { issuer, subject, userId: existing.id }, skipDuplicates: true });
    return tx.user.findUniqueOrThrow({ where: { id: existing.id } });
  });
  announceAccessChange(services);
  return { user };
}

type Newcomer = Prisma.UserCreateInput & { email: string };

async function admit(services: Services, newcomer: Newcomer, arrival: Arrival): Promise<Found> {
  const { email } = newcomer;
  if (arrival.invitationToken) {
    const linked = { tokenHash: hashToken(arrival.invitationToken), OR: [{ email }, { email: null }] };
    return (await admitByInvitation(services, newcomer, linked)) ?? { refused: "invitation_invalid" };
  }
  // Where sign-up is open any stranger can invite any address, so there only a link leads into a workspace.
  if (!(await instanceSettings(services)).openSignUp) {
    return (await admitByInvitation(services, newcomer, { email })) ?? { refused: "not_invited" };
  }
  try {
    await countSignUp(services, arrival.clientAddress);
  } catch (error) {
    if (error instanceof RetinueError) return { refused: "too_many_sign_ups" };
    throw error;
  }
  const workspace = await firstWorkspaceRow(services, newcomer);
  return services.db.prisma.$transaction(async (tx) => {
    const user = await tx.user.create({ data: newcomer });
    await tx.workspace.create({ data: workspace });
    return { user };
  });
}

/** The invitation is spent with the account's creation, so one link cannot let in any number of people. */
async function admitByInvitation(
  services: Services,
  newcomer: Newcomer,
  theirs: Prisma.InvitationWhereInput,
): Promise<Found | null> {
  const invitation = await services.db
    .unscoped("The invitation is what selects the workspace")
    .invitation.findFirst({
      where: { ...stillOpen(), ...theirs, workspace: { suspendedAt: null } },
      orderBy: { createdAt: "desc" },
    });
  if (!invitation) return null;
  try {
    return await services.db.prisma.$transaction(async (tx) => {
      const user = await tx.user.create({ data: newcomer });
      const { workspaceId } = await join(services, tx, invitation, user);
      return { user, landing: `/?workspace=${workspaceId}` };
    });
  } catch (error) {
    if (error instanceof RetinueError && error.code === "not_found") return null;
    throw error;
  }
}

export async function signInMethods(person: Person) {
  refuseKey(person, "see how you sign in");
  const { services, userId } = person;
  const { email, passwordHash, identities } = await services.db.prisma.user.findUniqueOrThrow({
    where: { id: userId },
    include: { identities: { orderBy: { createdAt: "asc" } } },
  });
  return {
    email,
    hasPassword: passwordHash !== null,
    identities: identities.map(({ issuer, createdAt }) => {
      const { host } = new URL(issuer);
      // Each Microsoft directory is an issuer of its own, on one host.
      const provider = services.config.sso.find((known) => new URL(known.issuer).host === host);
      return { provider: provider?.name ?? host, linkedAt: createdAt.toISOString() };
    }),
  };
}
