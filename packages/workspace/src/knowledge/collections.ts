import {
  type Collection,
  type CollectionPatch,
  type NewCollection,
  notFound,
  type Page,
  type SearchQuery,
} from "@retinue/contracts";
import { Prisma, type Collection as Row, type Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { checkAudience, usableBy } from "../access/audience.ts";
import { announceAccessChange } from "../access/changes.ts";
import { demand, may } from "../access/permissions.ts";
import { recordAudit } from "../audit.ts";
import { bookCleanup, heldWorkspace } from "../files/release.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { currentSpace } from "./embedding-model.ts";

/** It takes every passage with it. */
const DELETION_TIMEOUT_MS = 5 * 60_000;

/** A service key reaches only the agents that it was given, so no part of the library. */
export async function visibleTo(
  actor: Actor,
): Promise<Prisma.CollectionWhereInput & { workspaceId: string }> {
  return actor.service ? { workspaceId: actor.workspaceId, id: { in: [] } } : usableBy(actor);
}

export async function usableCollection(actor: Actor, id: string): Promise<Row> {
  const row = await actor.services.db.prisma.collection.findFirst({
    where: { AND: [await visibleTo(actor), { id }] },
  });
  if (!row) throw notFound("collection");
  return row;
}

export async function managedCollection(actor: Actor, id: string): Promise<Row> {
  const row = await usableCollection(actor, id);
  demand(actor, { to: "change this", item: row });
  return row;
}

/** The bytes of files that nothing names any longer are removed later. */
export async function cleanUpLater(tx: Transaction, workspaceId: string): Promise<void> {
  await tx.$executeRaw(bookCleanup(workspaceId, Prisma.sql`${heldWorkspace(workspaceId)} held`));
}

async function viewer(actor: Actor, rows: Row[]): Promise<(row: Row) => Collection> {
  const space = await currentSpace(actor);
  const groups = await actor.services.db.prisma.document.groupBy({
    by: ["collectionId", "status", "embeddedSpace"],
    where: {
      workspaceId: actor.workspaceId,
      collectionId: { in: rows.map(({ id }) => id) },
      status: { not: "deleted" },
    },
    _count: true,
    _sum: { passageCount: true },
  });
  return (row) => {
    const own = groups.filter(({ collectionId }) => collectionId === row.id);
    const count = (test: (group: (typeof own)[number]) => boolean) =>
      own.filter(test).reduce((sum, group) => sum + group._count, 0);
    return {
      id: row.id,
      name: row.name,
      description: row.description,
      audience: { restricted: row.restricted, allowedIds: row.allowedIds },
      canChange: may(actor, { to: "change this", item: row }),
      documents: {
        total: count(() => true),
        pending: count(({ status }) => status !== "ready" && status !== "failed"),
        failed: count(({ status }) => status === "failed"),
        awaitingEmbeddings: space
          ? count((group) => group.status === "ready" && group.embeddedSpace !== space)
          : 0,
      },
      passageCount: own.reduce((sum, group) => sum + (group._sum.passageCount ?? 0), 0),
    };
  };
}

export async function listCollections(
  actor: Actor,
  { cursor, limit, search }: SearchQuery,
): Promise<Page<Collection>> {
  const after = readCursor(cursor, z.tuple([z.string(), z.string()]));
  const rows = await actor.services.db.prisma.collection.findMany({
    where: {
      AND: [
        await visibleTo(actor),
        { name: containing(search?.trim() ?? "") },
        after ? { OR: [{ name: { gt: after[0] } }, { name: after[0], id: { gt: after[1] } }] } : {},
      ],
    },
    orderBy: [{ name: "asc" }, { id: "asc" }],
    take: limit + 1,
  });
  return toPage(rows.map(await viewer(actor, rows)), limit, ({ name, id }) => [name, id]);
}

export async function getCollection(actor: Actor, id: string): Promise<Collection> {
  const row = await usableCollection(actor, id);
  return (await viewer(actor, [row]))(row);
}

export async function createCollection(
  actor: Actor,
  { audience, ...fields }: NewCollection,
): Promise<Collection> {
  demand(actor, { to: "add to the library" });
  await checkAudience(actor, audience);
  const data = {
    id: newId(),
    workspaceId: actor.workspaceId,
    authorId: actor.userId,
    ...fields,
    ...audience,
  };
  await actor.services.db.prisma.$transaction(async (tx) => {
    await tx.collection.create({ data });
    await recordAudit(actor, "collection.created", data, { restricted: audience.restricted }, tx);
  });
  return getCollection(actor, data.id);
}

export async function updateCollection(
  actor: Actor,
  id: string,
  { audience, ...fields }: CollectionPatch,
): Promise<Collection> {
  const before = await managedCollection(actor, id);
  if (audience) await checkAudience(actor, audience, before.allowedIds);
  await actor.services.db.prisma.$transaction(async (tx) => {
    await tx.collection.updateMany({
      where: { workspaceId: actor.workspaceId, id },
      data: { ...fields, ...audience },
    });
    const details = { restricted: audience?.restricted ?? before.restricted };
    await recordAudit(actor, "collection.changed", { id, name: fields.name ?? before.name }, details, tx);
  });
  if (audience) announceAccessChange(actor.services);
  return getCollection(actor, id);
}

export async function deleteCollection(actor: Actor, id: string): Promise<void> {
  const { services, workspaceId } = actor;
  const row = await managedCollection(actor, id);
  await services.db.prisma.$transaction(
    async (tx) => {
      await cleanUpLater(tx, workspaceId);
      await tx.collection.deleteMany({ where: { workspaceId, id } });
      await recordAudit(actor, "collection.deleted", row, {}, tx);
    },
    { timeout: DELETION_TIMEOUT_MS },
  );
}
