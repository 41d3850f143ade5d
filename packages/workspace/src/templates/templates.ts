import {
  fillingProblem,
  fillTemplate,
  type NewTemplate,
  notFound,
  type Page,
  type PromptTemplate,
  RetinueError,
  type SearchQuery,
  type TemplatePatch,
  type TemplateUse,
  variablesIn,
} from "@retinue/contracts";
import type { Prisma, PromptTemplate as Row } from "@retinue/db";
import { newId } from "@retinue/infra";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { checkAudience, usableBy } from "../access/audience.ts";
import { demand, may } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { containing, readCursor, toPage } from "../paging.ts";

/** A service key reaches no part of the library. */
async function visibleTo(actor: Actor): Promise<Prisma.PromptTemplateWhereInput> {
  return actor.service ? { workspaceId: actor.workspaceId, id: { in: [] } } : usableBy(actor);
}

async function usableTemplate(actor: Actor, id: string): Promise<Row> {
  const row = await actor.services.db.prisma.promptTemplate.findFirst({
    where: { AND: [await visibleTo(actor), { id }] },
  });
  if (!row) throw notFound("template");
  return row;
}

async function managedTemplate(actor: Actor, id: string): Promise<Row> {
  const row = await usableTemplate(actor, id);
  demand(actor, { to: "change this", item: row });
  return row;
}

function view(actor: Actor, row: Row): PromptTemplate {
  const { id, name, description, text, restricted, allowedIds } = row;
  return {
    id,
    name,
    description,
    text,
    variables: variablesIn(text),
    audience: { restricted, allowedIds },
    canChange: may(actor, { to: "change this", item: row }),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function listTemplates(
  actor: Actor,
  { cursor, limit, search }: SearchQuery,
): Promise<Page<PromptTemplate>> {
  const after = readCursor(cursor, z.tuple([z.string(), z.string()]));
  const words = containing(search?.trim() ?? "");
  const rows = await actor.services.db.prisma.promptTemplate.findMany({
    where: {
      AND: [
        await visibleTo(actor),
        { OR: [{ name: words }, { description: words }, { text: words }] },
        after ? { OR: [{ name: { gt: after[0] } }, { name: after[0], id: { gt: after[1] } }] } : {},
      ],
    },
    orderBy: [{ name: "asc" }, { id: "asc" }],
    take: limit + 1,
  });
  const templates = rows.map((row) => view(actor, row));
  return toPage(templates, limit, ({ name, id }) => [name, id]);
}

export async function getTemplate(actor: Actor, id: string): Promise<PromptTemplate> {
  return view(actor, await usableTemplate(actor, id));
}

export async function createTemplate(
  actor: Actor,
  { audience, ...fields }: NewTemplate,
): Promise<PromptTemplate> {
  demand(actor, { to: "add to the library" });
  await checkAudience(actor, audience);
  const { workspaceId, userId: authorId } = actor;
  return actor.services.db.prisma.$transaction(async (tx) => {
    const row = await tx.promptTemplate.create({
      data: { id: newId(), workspaceId, authorId, ...fields, ...audience },
    });
    await recordAudit(actor, "template.created", row, { restricted: row.restricted }, tx);
    return view(actor, row);
  });
}

export async function updateTemplate(
  actor: Actor,
  id: string,
  { audience, updatedAt, ...fields }: TemplatePatch,
): Promise<PromptTemplate> {
  const before = await managedTemplate(actor, id);
  if (audience) await checkAudience(actor, audience, before.allowedIds);
  return actor.services.db.prisma.$transaction(async (tx) => {
    const [row] = await tx.promptTemplate.updateManyAndReturn({
      where: { workspaceId: actor.workspaceId, id, updatedAt },
      data: { ...fields, ...audience },
    });
    if (!row && updatedAt) {
      throw new RetinueError(
        "conflict",
        "This template was changed elsewhere since you opened it. Copy what you wrote, open it again, and repeat your edit.",
      );
    }
    if (!row) throw notFound("template");
    await recordAudit(actor, "template.changed", row, { restricted: row.restricted }, tx);
    return view(actor, row);
  });
}

export async function deleteTemplate(actor: Actor, id: string): Promise<void> {
  const row = await managedTemplate(actor, id);
  await actor.services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.promptTemplate.deleteMany({ where: { workspaceId: actor.workspaceId, id } });
    if (count > 0) await recordAudit(actor, "template.deleted", row, {}, tx);
  });
}

export async function renderTemplate(actor: Actor, { id, values }: TemplateUse, maxChars: number) {
  const { text } = await usableTemplate(actor, id);
  const problem = fillingProblem(text, values, maxChars);
  if (problem) throw new RetinueError("invalid_input", `template: ${problem}`);
  return fillTemplate(text, values);
}

/** Whether it was edited or deleted after `time`. */
export async function templateChangedSince(actor: Actor, id: string, time: Date): Promise<boolean> {
  const where = { workspaceId: actor.workspaceId, id, updatedAt: { lte: time } };
  return (await actor.services.db.prisma.promptTemplate.count({ where })) === 0;
}
