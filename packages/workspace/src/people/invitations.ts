import {
  type CreatedInvitation,
  type Invitation,
  type NewInvitation,
  notFound,
  type Page,
  RetinueError,
  Role,
  type SearchQuery,
} from "@retinue/contracts";
import type { Prisma, Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand, may } from "../access/permissions.ts";
import { hashToken, newToken } from "../access/secret-tokens.ts";
import { countAttempt } from "../accounts/throttle.ts";
import { type Author, recordAudit } from "../audit.ts";
import { instanceSettings } from "../operator/settings.ts";
import { containing, toPage } from "../paging.ts";
import { changePeople } from "./changing.ts";
import { olderThan } from "./ordering.ts";

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;

type Row = Omit<Invitation, "expiresAt"> & { expiresAt: Date };

/** The filter for invitations that can still be accepted. */
export function stillOpen() {
  return { acceptedAt: null, revokedAt: null, expiresAt: { gt: new Date() } };
}

function toInvitation({ id, email, role, expiresAt }: Row): Invitation {
  return { id, email, role, expiresAt: expiresAt.toISOString() };
}

function auditTarget({ id, email }: Row) {
  return { id, name: email ?? "Anyone with the link" };
}

function rightToInvite(role: Role) {
  return role === "owner"
    ? ({ to: "change who owns the workspace" } as const)
    : ({ to: "manage people" } as const);
}

export async function listInvitations(
  actor: Actor,
  { search, cursor, limit }: SearchQuery,
): Promise<Page<Invitation>> {
  demand(actor, { to: "manage people" });
  const rows = await actor.services.db.prisma.invitation.findMany({
    where: {
      workspaceId: actor.workspaceId,
      email: search?.trim() ? containing(search.trim()) : undefined,
      ...stillOpen(),
      ...olderThan(cursor),
    },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  return toPage(rows.map(toInvitation), limit, ({ id }) => id);
}

export async function createInvitation(
  asker: Actor,
  { email, role }: NewInvitation,
): Promise<CreatedInvitation> {
  demand(asker, rightToInvite(role));
  if (email) await countEmail(asker);
  const token = newToken();
  const row = await changePeople(asker, async (tx, actor) => {
    const { workspaceId } = actor;
    demand(actor, rightToInvite(role));
    if (email) {
      if (await tx.membership.count({ where: { workspaceId, user: { email } } })) {
        throw new RetinueError(
          "conflict",
          `${email} is a member already. Change their role in the list of members.`,
        );
      }
      await revokeInvitations(tx, actor, { email });
    }
    const key = actor.key && (await tx.apiKey.findFirst({ where: { workspaceId, id: actor.key.id } }));
    const expiresAt = new Date(Math.min(Date.now() + LIFETIME_MS, key?.expiresAt?.getTime() ?? Infinity));
    const created = await tx.invitation.create({
      data: {
        id: newId(),
        workspaceId,
        email,
        role,
        expiresAt,
        tokenHash: hashToken(token),
        invitedById: actor.userId,
        keyId: key?.id,
      },
    });
    await recordAudit(actor, "invitation.created", auditTarget(created), { role }, tx);
    return created;
  });
  const url = new URL(`/invite?token=${token}`, asker.services.config.publicUrl).href;
  return { ...toInvitation(row), url, delivery: await sendByEmail(asker, row, url) };
}

/** Where sign-up is open any stranger is an owner, and could have the server write to anyone. */
async function countEmail({ services, workspaceId, userId, operator }: Actor): Promise<void> {
  if (!services.mailer || operator || !(await instanceSettings(services)).openSignUp) return;
  await countAttempt(services, "invitationByPerson", userId);
  await countAttempt(services, "invitationByWorkspace", workspaceId);
  await countAttempt(services, "invitationByAnyone", "");
}

/** A failure is only reported: the inviter has the link, and can pass it on. */
async function sendByEmail(
  { services, workspaceId, name }: Actor,
  { email, role, expiresAt }: Row,
  url: string,
): Promise<CreatedInvitation["delivery"]> {
  if (!email || !services.mailer) return "none";
  try {
    const workspace = await services.db.prisma.workspace.findUniqueOrThrow({ where: { id: workspaceId } });
    await services.mailer.send({
      to: email,
      subject: `Join ${workspace.name} on Retinue`,
      text: [
        `${name} invited you to the workspace ${workspace.name} on Retinue, as ${role === "member" ? "a" : "an"} ${role}.`,
        url,
        `The link works once, until ${expiresAt.toUTCString()}. If you did not expect it, you can ignore this email.`,
      ].join("\n\n"),
    });
    return "sent";
  } catch (error) {
    services.log.warn({ err: error, workspaceId }, "An invitation could not be emailed");
    return "failed";
  }
}

/** Revokes the open invitations that match, and tells how many there were. */
export async function revokeInvitations(
  tx: Transaction,
  actor: Author,
  which: Prisma.InvitationWhereInput,
): Promise<number> {
  const revoked = await tx.invitation.updateManyAndReturn({
    where: { ...which, workspaceId: actor.workspaceId, ...stillOpen() },
    data: { revokedAt: new Date() },
  });
  for (const row of revoked)
    await recordAudit(actor, "invitation.revoked", auditTarget(row), { role: row.role }, tx);
  return revoked.length;
}

/** Revokes those of a person's invitations that they could not make in their new role. */
export async function revokeInvitationsBeyond(
  tx: Transaction,
  actor: Actor,
  userId: string,
  role: Role,
): Promise<void> {
  const inviter = { services: actor.services, workspaceId: actor.workspaceId, userId, role, service: false };
  const beyond = Role.options.filter((offered) => !may(inviter, rightToInvite(offered)));
  await revokeInvitations(tx, actor, { invitedById: userId, role: { in: beyond } });
}

export function revokeInvitation(asker: Actor, id: string): Promise<void> {
  return changePeople(asker, async (tx, actor) => {
    demand(actor, { to: "manage people" });
    if (!(await revokeInvitations(tx, actor, { id }))) throw notFound("invitation");
  });
}
