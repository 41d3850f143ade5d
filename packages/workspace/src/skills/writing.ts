import type { Audience } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { recordAudit } from "../audit.ts";
import { type NewFile, runnable } from "./folder.ts";
import type { FoundSkill } from "./reading.ts";
import type { SkillContent } from "./revisions.ts";

const WRITES_AT_ONCE = 16;

/** Before the transaction. If that fails, no row names the bytes, and a clean-up removes them. */
export async function storeFiles(
  { services, workspaceId }: Actor,
  files: NewFile[],
): Promise<SkillContent["files"]> {
  const stored: SkillContent["files"] = [];
  for (let at = 0; at < files.length; at += WRITES_AT_ONCE) {
    const writes = files
      .slice(at, at + WRITES_AT_ONCE)
      .map(runnable)
      .map(async ({ path, bytes }) => ({ path, ...(await services.blobs.put(workspaceId, bytes)) }));
    stored.push(...(await Promise.all(writes)));
  }
  return stored;
}

/** Under `lockSkills`, which gave `now`, and once the name is known to be free. */
export async function insertSkill(
  actor: Actor,
  { id, content, audience }: { id: string; content: SkillContent; audience: Audience },
  now: Date,
  tx: Transaction,
) {
  const { workspaceId, userId: authorId } = actor;
  const { name, description, files } = content;
  const row = await tx.skill.create({
    data: { id, workspaceId, name, description, revision: 1, authorId, ...audience, updatedAt: now },
  });
  await tx.skillRevision.create({
    data: { workspaceId, skillId: id, revision: 1, ...content, createdAt: now },
  });
  const details = { files: files.length, restricted: row.restricted };
  await recordAudit(actor, "skill.created", { id, name }, details, tx);
  return row;
}

export function endRevision(tx: Transaction, { workspaceId, id }: FoundSkill, endedAt: Date) {
  return tx.skillRevision.updateMany({
    where: { workspaceId, skillId: id, endedAt: null },
    data: { endedAt },
  });
}

/** Under `lockSkills`, which gave `now`, and once `before` is known to be current. Only content makes a revision. */
export async function reviseSkill(
  actor: Actor,
  { before, content, audience }: { before: FoundSkill; content: SkillContent | null; audience?: Audience },
  now: Date,
  tx: Transaction,
) {
  const { workspaceId, id } = before;
  const { name, description } = content ?? before;
  const revision = before.revision + (content ? 1 : 0);
  if (content) {
    await endRevision(tx, before, now);
    await tx.skillRevision.create({
      data: { workspaceId, skillId: id, revision, ...content, createdAt: now },
    });
  }
  const row = await tx.skill.update({
    where: { workspaceId, id },
    data: { name, description, revision, ...audience, updatedAt: now },
  });
  const details = {
    revision,
    ...(audience && { restricted: audience.restricted, allowed: audience.allowedIds.length }),
  };
  await recordAudit(actor, "skill.changed", { id, name }, details, tx);
  return row;
}
