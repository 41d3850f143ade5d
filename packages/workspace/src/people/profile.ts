import { isTimeZone, notFound, type Profile, type ProfilePatch, RetinueError } from "@retinue/contracts";
import type { Person } from "../access/actor.ts";
import { instanceSettings } from "../operator/index.ts";
import { newWorkspaceRow } from "../workspaces/creation.ts";

export function refuseKey({ key }: Person, action: string): void {
  if (key) throw new RetinueError("forbidden", `A key acts only in its own workspace. Sign in to ${action}.`);
}

/** A key learns nothing of its person's other workspaces. */
function ownMemberships({ userId, key }: Person) {
  return { userId, ...(key && { apiKeys: { some: { id: key.id } } }) };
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
  if (patch.timeZone !== undefined && !isTimeZone(patch.timeZone)) {
    throw new RetinueError("invalid_input", "timeZone: Choose a time zone such as Europe/Paris or UTC.");
  }
  await person.services.db.prisma.user.update({ where: { id: person.userId }, data: patch });
  return getProfile(person);
}

export async function openWorkspace(person: Person, workspaceId: string): Promise<void> {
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
  const { id } = await person.services.db.prisma.workspace.create({
    data: newWorkspaceRow(name, defaultTierId, person.userId),
  });
  return { workspaceId: id };
}
