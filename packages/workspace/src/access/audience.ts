import { type Audience, RetinueError } from "@retinue/contracts";
import type { Scope } from "./actor.ts";

/** The condition on a table with an audience that leaves what this person may use, as things stand now. */
export async function usableBy({ services, workspaceId, userId }: Scope) {
  const member = await services.db.prisma.membership.findFirst({
    where: { workspaceId, userId },
    select: { role: true, groups: { select: { groupId: true } } },
  });
  if (!member) return { workspaceId, id: { in: [] } };
  if (member.role !== "member") return { workspaceId };
  const subjectIds = [userId, ...member.groups.map((group) => group.groupId)];
  return {
    workspaceId,
    // Under AND, so that it does not clash with an OR of the query's own.
    AND: { OR: [{ restricted: false }, { authorId: userId }, { allowedIds: { hasSome: subjectIds } }] },
  };
}

/** Only ids that are added are checked, so that someone who has left blocks no edit. */
export async function checkAudience(
  { services, workspaceId }: Scope,
  { allowedIds }: Audience,
  before: string[] = [],
): Promise<void> {
  const added = allowedIds.filter((id) => !before.includes(id));
  if (added.length === 0) return;
  const { prisma } = services.db;
  const [members, groups] = await Promise.all([
    prisma.membership.findMany({ where: { workspaceId, userId: { in: added } }, select: { userId: true } }),
    prisma.group.findMany({ where: { workspaceId, id: { in: added } }, select: { id: true } }),
  ]);
  const known = new Set([...members.map((member) => member.userId), ...groups.map((group) => group.id)]);
  const unknown = added.find((id) => !known.has(id));
  if (unknown) {
    throw new RetinueError("invalid_input", `audience: This workspace has no member or group "${unknown}".`);
  }
}
