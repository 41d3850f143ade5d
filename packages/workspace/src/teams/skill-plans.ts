import { EVERYONE, RetinueError, SKILL_MD, type TeamChange } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { decodeText, newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import { demand, may } from "../access/permissions.ts";
import { checkFolder, type NewFile, runnable } from "../skills/folder.ts";
import { type FoundSkill, usableSkill } from "../skills/reading.ts";
import { readBytes, type SkillContent } from "../skills/revisions.ts";
import { readSkillMd } from "../skills/skill-md.ts";
import { insertSkill, reviseSkill } from "../skills/writing.ts";
import type { Remarks } from "./agent-file.ts";
import type { Catalog } from "./catalog.ts";
import { fileDiff } from "./diff.ts";
import type { SkillFolder } from "./sources.ts";

const ENV_FILE = /(^|\/)\.env(\.local)?$/;

export type SkillPlan = {
  id: string;
  description: string;
  files: NewFile[];
  before: FoundSkill | undefined;
  change: TeamChange;
};

async function planSkill(
  actor: Actor,
  catalog: Catalog,
  { folder, files: given }: SkillFolder,
): Promise<SkillPlan> {
  checkFolder(given.map(({ path, bytes }) => ({ path, size: bytes.length })));
  const files = given.map(runnable).sort((a, b) => a.path.localeCompare(b.path, "en"));
  const bytesOf = (path: string) => files.find((file) => file.path === path)?.bytes;
  const { name, description } = await readSkillMd(decodeText(bytesOf(SKILL_MD) ?? Buffer.of()));
  const known = catalog.skills.find((skill) => skill.name === name);
  const before = known && (await usableSkill(actor, known.id));
  if (
    !before &&
    (await actor.services.db.prisma.skill.count({ where: { workspaceId: actor.workspaceId, name } }))
  ) {
    throw new RetinueError(
      "conflict",
      `A skill named ${name} exists and is not shared with you. Rename this one.`,
    );
  }

  if (folder === "" && files.length === 1 && before && before.files.length > 1) {
    throw new RetinueError(
      "invalid_input",
      `Alone, this would remove the other files of ${name}. Send the skill's whole folder.`,
    );
  }
  const secret = files.find(
    ({ path }) => ENV_FILE.test(path) && !before?.files.some((file) => file.path === path),
  );
  if (secret) {
    throw new RetinueError(
      "invalid_input",
      `${secret.path} may hold secrets, and whoever may use a skill can read its files. Move it out of the folder.`,
    );
  }

  let diff = "";
  for (const path of new Set([...files, ...(before?.files ?? [])].map((file) => file.path))) {
    const stored = before?.files.find((file) => file.path === path);
    diff += fileDiff(folder + path, stored && (await readBytes(actor, stored.hash)), bytesOf(path));
  }
  if (!before) demand(actor, { to: "add to the library" });
  else if (diff && !may(actor, { to: "change this", item: before })) {
    throw new RetinueError(
      "forbidden",
      `This differs from the workspace's ${name}, which only its author or an admin may change. Leave the folder out, or rename the skill.`,
    );
  }
  const action = before ? (diff ? "update" : "unchanged") : "create";
  return {
    id: before?.id ?? newId(),
    description,
    files,
    before,
    change: { kind: "skill", name, path: folder + SKILL_MD, action, diff },
  };
}

export async function planSkills(
  actor: Actor,
  catalog: Catalog,
  folders: SkillFolder[],
  { problems, notes }: Remarks,
) {
  const plans: SkillPlan[] = [];
  for (const folder of folders) {
    const path = folder.folder + SKILL_MD;
    try {
      const plan = await planSkill(actor, catalog, folder);
      const twin = plans.find(({ change }) => change.name === plan.change.name);
      if (twin) throw new RetinueError("conflict", `${twin.change.path} has the same name. Rename one.`);
      plans.push(plan);
      if (plan.change.action !== "update") continue;
      notes.push({
        path,
        line: null,
        message: "A skill has no draft, so published agents that have it get this change too.",
      });
    } catch (error) {
      if (!(error instanceof RetinueError)) throw error;
      const [, line, message = error.message] = /^SKILL\.md, line (\d+): (.*)$/s.exec(error.message) ?? [];
      problems.push({ path, line: line ? Number(line) : null, message });
    }
  }
  return plans;
}

/** Under `lockSkills`, which gave `now`. False: the skill was changed, or its name taken, since it was planned. */
export async function writeSkill(
  actor: Actor,
  { id, before }: SkillPlan,
  content: SkillContent,
  now: Date,
  tx: Transaction,
): Promise<boolean> {
  const current = await tx.skill.findFirst({ where: { workspaceId: actor.workspaceId, name: content.name } });
  if (current?.id !== before?.id || current?.revision !== before?.revision) return false;
  if (before) await reviseSkill(actor, { before, content }, now, tx);
  else await insertSkill(actor, { id, content, audience: EVERYONE }, now, tx);
  return true;
}
