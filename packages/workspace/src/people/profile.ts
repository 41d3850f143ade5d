import { isTimeZone, notFound, type Profile, type ProfilePatch, RetinueError } from "@retinue/contracts";
import type { Person } from "../access/actor.ts";
import { refuseKey } from "../access/permissions.ts";
import { countAttempt } from "../accounts/throttle.ts";
import { instanceSettings } from "../operator/index.ts";
import { newWorkspaceRow } from "../workspaces/creation.ts";

const MAX_OWNED_WORKSPACES = 10;

/** A key learns nothing of its person's other workspaces. */
function ownMemberships({ userId, key }: Person) {
  if (key) return { userId, apiKeys: { some: { id: key.id } } };
  return { userId, OR: [{ needsProof: false }, { user: { emailProvenAt: { not: null } } }] };
}

export async function getProfile(person: Person): Promise<Profile> {
  const [{ memberships, ...user }, { openSignUp }] = await Promise.all([
    person.services.db.prisma.user.findUniqueOrThrow({
      where: { id: person.userId },
      select: {
        id: true,
        email: true,
        name: true,
        timeZone: true,
        operator: true,
        memberships: {
          where: ownMemberships(person),
          select: { role: true, workspace: { select: { id: true, name: true, suspendedAt: true } } },
          orderBy: [{ openedAt: "desc" }, { workspaceId: "asc" }],
        },
      },
    }),
    instanceSettings(person.services),
  ]);
  return {
    user,
    workspaces: memberships.map(({ role, workspace: { id, name, suspendedAt } }) => ({
      id,
      name,
      role,
      suspended: suspendedAt !== null,
    })),
    canCreateWorkspace: !person.key && (openSignUp || person.operator),
  };
}

export async function updateProfile(person: Person, patch: ProfilePatch): Promise<Profile> {
  refuseKey(person, "change your profile");
  if (patch.timeZone !== undefined && !isTimeZone(patch.timeZone)) {
    throw new RetinueError("invalid_input", "timeZone: Choose a time zone such as Europe/Paris or UTC.");
  }
  await person.services.db.prisma.user.update({ where: { id: person.userId }, data: patch });
  return getProfile(person);
}

export async function openWorkspace(person: Person, workspaceId: string): Promise<void> {
  refuseKey(person, "switch workspaces");
  const { count } = await person.services.db.prisma.membership.updateMany({
    where: { workspaceId, ...ownMemberships(person) },
    data: { openedAt: new Date() },
  });
  if (!count) throw notFound("workspace");
}

export async function createOwnWorkspace(person: Person, name: string): Promise<{ workspaceId: string }> {
  refuseKey(person, "create another");
  const { openSignUp, defaultTierId } = await instanceSettings(person.services);
  if (!openSignUp && !person.operator) {
    throw new RetinueError(
      "forbidden",
      "Only the operator creates workspaces on this server. Ask them for one.",
    );
  }
  const { services, userId, operator } = person;
  if (!operator) {
    await countAttempt(services, "workspaceByPerson", userId);
    await countAttempt(services, "workspaceByAnyone", "");
  }
  return services.db.unscoped("It counts the workspaces that one person owns").$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('retinue owner'), hashtext(${userId}))`;
    if (
      !operator &&
      (await tx.membership.count({ where: { userId, role: "owner" } })) >= MAX_OWNED_WORKSPACES
    ) {
      throw new RetinueError(
        "forbidden",
        `You can create a workspace only while you own fewer than ${MAX_OWNED_WORKSPACES}. Delete one, or ask the operator for another.`,
      );
    }
    const { id } = await tx.workspace.create({ data: newWorkspaceRow(name, defaultTierId, userId) });
    return { workspaceId: id };
  });
}
