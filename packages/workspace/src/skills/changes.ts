import {
  type Audience,
  type NewSkill,
  notFound,
  RetinueError,
  SKILL_LIMITS,
  SKILL_MD,
  type Skill,
  type SkillPatch,
  type UploadedSkill,
} from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { decodeText, newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { checkAudience } from "../access/audience.ts";
import { demand } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { releaseUpload } from "../files/release.ts";
import { readableFile } from "../files/uploads.ts";
import { checkFolder, cleanPath, type NewFile, tooLarge } from "./folder.ts";
import { type FoundSkill, usableSkill, viewOf } from "./reading.ts";
import { lockSkills, readBytes, type SkillContent } from "./revisions.ts";
import { readSkillMd } from "./skill-md.ts";
import { unpackSkill } from "./unpack.ts";
import { endRevision, insertSkill, reviseSkill, storeFiles } from "./writing.ts";

function fromText(files: NewSkill["files"]): NewFile[] {
  return files.map(({ path, text }) => ({ path: cleanPath(path), bytes: Buffer.from(text) }));
}

/** Checks the folder that `added` and `kept` make, and only then stores the new bytes. */
async function storeContent(
  actor: Actor,
  added: NewFile[],
  kept: SkillContent["files"] = [],
): Promise<SkillContent> {
  checkFolder([...kept, ...added.map(({ path, bytes }) => ({ path, size: bytes.length }))]);
  const keptMd = kept.find(({ path }) => path === SKILL_MD);
  const skillMd = keptMd
    ? await readBytes(actor, keptMd.hash)
    : added.find(({ path }) => path === SKILL_MD)?.bytes;
  if (!skillMd) throw new RetinueError("invalid_input", `A skill needs a file named ${SKILL_MD}.`);
  const fields = await readSkillMd(decodeText(skillMd));
  const files = [...kept, ...(await storeFiles(actor, added))];
  return { ...fields, files: files.sort((a, b) => a.path.localeCompare(b.path, "en")) };
}

async function checkNameIsFree(
  tx: Transaction,
  workspaceId: string,
  id: string,
  name: string,
): Promise<void> {
  if ((await tx.skill.count({ where: { workspaceId, name, id: { not: id } } })) === 0) return;
  throw new RetinueError(
    "conflict",
    `This workspace already has a skill named ${name}. Open that one to replace it, or change the name in ${SKILL_MD}.`,
  );
}

async function addSkill(actor: Actor, added: NewFile[], audience: Audience): Promise<Skill> {
  await checkAudience(actor, audience);
  const content = await storeContent(actor, added);
  const { workspaceId } = actor;
  const id = newId();
  return actor.services.db.prisma.$transaction(async (tx) => {
    const now = await lockSkills(tx, workspaceId);
    await checkNameIsFree(tx, workspaceId, id, content.name);
    const row = await insertSkill(actor, { id, content, audience }, now, tx);
    return viewOf(actor, { ...row, ...content });
  });
}

function stale(): RetinueError {
  return new RetinueError(
    "conflict",
    "Someone else changed this skill after you opened it. Look at their version first.",
  );
}

async function changeableSkill(actor: Actor, id: string, revision?: number): Promise<FoundSkill> {
  const skill = await usableSkill(actor, id);
  demand(actor, { to: "change this", item: skill });
  if (revision !== undefined && revision !== skill.revision) throw stale();
  return skill;
}

function revise(
  actor: Actor,
  before: FoundSkill,
  content: SkillContent | null,
  audience?: Audience,
): Promise<Skill> {
  const { workspaceId, id } = before;
  const { name, files } = content ?? before;
  return actor.services.db.prisma.$transaction(async (tx) => {
    const now = await lockSkills(tx, workspaceId);
    const current = await tx.skill.findFirst({ where: { workspaceId, id } });
    if (!current?.name) throw notFound("skill");
    if (current.revision !== before.revision) throw stale();
    if (content) await checkNameIsFree(tx, workspaceId, id, name);
    const row = await reviseSkill(actor, { before, content, audience }, now, tx);
    return viewOf(actor, { ...row, name, files });
  });
}

/** The upload is released afterwards, so that no copy outlives the skill. */
async function fromUpload(
  actor: Actor,
  fileId: string,
  save: (files: NewFile[]) => Promise<Skill>,
): Promise<UploadedSkill> {
  const upload = await readableFile(actor, fileId);
  if (upload.size > SKILL_LIMITS.bytes) throw tooLarge("A skill's zip", SKILL_LIMITS.bytes);
  const { files, notes } = await unpackSkill(await readBytes(actor, upload.hash));
  const skill = await save(files);
  await releaseUpload(actor, fileId);
  return { ...skill, notes };
}

export async function createSkill(actor: Actor, { files, audience }: NewSkill): Promise<Skill> {
  demand(actor, { to: "add to the library" });
  return addSkill(actor, fromText(files), audience);
}

export async function importSkill(actor: Actor, fileId: string, audience: Audience): Promise<UploadedSkill> {
  demand(actor, { to: "add to the library" });
  return fromUpload(actor, fileId, (files) => addSkill(actor, files, audience));
}

export async function replaceSkill(
  actor: Actor,
  id: string,
  fileId: string,
  revision?: number,
): Promise<UploadedSkill> {
  const before = await changeableSkill(actor, id, revision);
  return fromUpload(actor, fileId, async (files) => revise(actor, before, await storeContent(actor, files)));
}

export async function updateSkill(actor: Actor, id: string, patch: SkillPatch): Promise<Skill> {
  const before = await changeableSkill(actor, id, patch.revision);
  if (patch.audience) await checkAudience(actor, patch.audience, before.allowedIds);
  const added = fromText(patch.write);
  const gone = new Set([...patch.remove.map(cleanPath), ...added.map(({ path }) => path)]);
  const kept = before.files.filter(({ path }) => !gone.has(path));
  return revise(actor, before, gone.size > 0 ? await storeContent(actor, added, kept) : null, patch.audience);
}

export async function deleteSkill(actor: Actor, id: string): Promise<void> {
  const skill = await changeableSkill(actor, id);
  const { workspaceId } = actor;
  await actor.services.db.prisma.$transaction(async (tx) => {
    const now = await lockSkills(tx, workspaceId);
    if ((await endRevision(tx, skill, now)).count === 0) throw notFound("skill");
    await tx.skill.update({ where: { workspaceId, id }, data: { name: null, updatedAt: now } });
    await recordAudit(actor, "skill.deleted", skill, {}, tx);
  });
}
