import {
  notFound,
  type Page,
  type SearchQuery,
  SKILL_LIMITS,
  type Skill,
  type SkillSummary,
} from "@retinue/contracts";
import type { Skill as Row } from "@retinue/db";
import { decodeText } from "@retinue/infra";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { usableBy } from "../access/audience.ts";
import { may } from "../access/permissions.ts";
import type { ArchiveFile } from "../oversight/archive.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { readBytes, type SkillContent, StoredFiles } from "./revisions.ts";

export type FoundSkill = Row & SkillContent;

function summaryOf(actor: Actor, row: Row): SkillSummary {
  return {
    id: row.id,
    name: z.string().parse(row.name),
    description: row.description,
    revision: row.revision,
    audience: { restricted: row.restricted, allowedIds: row.allowedIds },
    canChange: may(actor, { to: "change this", item: row }),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export function viewOf(actor: Actor, skill: FoundSkill): Skill {
  return { ...summaryOf(actor, skill), files: skill.files.map(({ path, size }) => ({ path, size })) };
}

export async function usableSkill(actor: Actor, id: string): Promise<FoundSkill> {
  const { prisma } = actor.services.db;
  const row = await prisma.skill.findFirst({
    where: { ...(await usableBy(actor)), id, name: { not: null } },
  });
  if (!row) throw notFound("skill");
  const { name, files } = await prisma.skillRevision.findFirstOrThrow({
    where: { workspaceId: actor.workspaceId, skillId: id, revision: row.revision },
  });
  return { ...row, name, files: StoredFiles.parse(files) };
}

export async function getSkill(actor: Actor, id: string): Promise<Skill> {
  return viewOf(actor, await usableSkill(actor, id));
}

export async function listSkills(actor: Actor, query: SearchQuery): Promise<Page<SkillSummary>> {
  const search = query.search?.trim();
  const rows = await actor.services.db.prisma.skill.findMany({
    where: {
      ...(await usableBy(actor)),
      name: { gt: readCursor(query.cursor, z.string().regex(/^\P{Cc}*$/u)) ?? "" },
      ...(search && { OR: [{ name: containing(search) }, { description: containing(search) }] }),
    },
    orderBy: { name: "asc" },
    take: query.limit + 1,
  });
  return toPage(
    rows.map((row) => summaryOf(actor, row)),
    query.limit,
    ({ name }) => name,
  );
}

/** Null for a file that is binary, or too large to edit. */
export async function skillFileText(actor: Actor, id: string, path: string): Promise<string | null> {
  const file = (await usableSkill(actor, id)).files.find((one) => one.path === path);
  if (!file) throw notFound("file");
  if (file.size > SKILL_LIMITS.textBytes) return null;
  const text = decodeText(await readBytes(actor, file.hash));
  return text.includes("\0") ? null : text;
}

/** In a folder of the skill's name, as the format asks. */
export async function skillArchive(
  actor: Actor,
  id: string,
): Promise<{ name: string; files: ArchiveFile[] }> {
  const { name, files } = await usableSkill(actor, id);
  return {
    name,
    files: files.map(({ path, hash }) => ({
      path: `${name}/${path}`,
      async *content() {
        yield* await actor.services.blobs.open(actor.workspaceId, hash);
      },
    })),
  };
}
