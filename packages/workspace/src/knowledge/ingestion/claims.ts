import { storable } from "@retinue/contracts";
import type { Document, Prisma, Transaction } from "@retinue/db";
import type { Services } from "../../services.ts";
import { cleanUpLater } from "../collections.ts";

const LEASE_MS = 20_000;
/** Each workspace's longest wait goes ahead of new uploads, so workspaces take turns. */
const PRIORITY = { longestWait: 1, upload: 2 };
const WORKSPACES_PER_SWEEP = 20;
const ACROSS_TENANTS = "Workers serve every workspace";

/** A document as it was when a worker took it. Its writes count only while the epoch is still the document's. */
export type Claim = Document & { services: Services };

/** The document was replaced, deleted, or taken by another worker. */
export class ClaimLost extends Error {}

/** If the job is lost, a sweep finds the document. */
export async function offerDocument({ documentQueue, log }: Services, id: string): Promise<void> {
  await documentQueue
    .add([id], PRIORITY.upload)
    .catch((err) => log.warn({ err }, "Could not queue a document"));
}

export async function offerDueDocuments({ db, documentQueue }: Services): Promise<void> {
  const due = await db.unscoped(ACROSS_TENANTS).$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT DISTINCT ON ("workspaceId") id, "dueAt" FROM "Document"
      WHERE "dueAt" <= now() AND ("leaseUntil" IS NULL OR "leaseUntil" < now()) ORDER BY "workspaceId", "dueAt") oldest
    ORDER BY "dueAt" LIMIT ${WORKSPACES_PER_SWEEP}`;
  await documentQueue.add(
    due.map(({ id }) => id),
    PRIORITY.longestWait,
  );
}

/** Null if there is nothing to do, or another worker is doing it. */
export async function claimDocument(services: Services, id: string): Promise<Claim | null> {
  const [row] = await services.db.unscoped(ACROSS_TENANTS).$queryRaw<Document[]>`
    UPDATE "Document" SET epoch = epoch + 1, losses = losses + ("leaseUntil" IS NOT NULL)::int,
      "leaseUntil" = now() + ${LEASE_MS} * interval '1 ms'
    WHERE id = ${id} AND "dueAt" <= now() + interval '1 ms' AND ("leaseUntil" IS NULL OR "leaseUntil" < now())
    RETURNING *`;
  return row ? { ...row, services } : null;
}

/** False if the claim is lost. */
export async function renewClaim({ services, id, epoch }: Claim): Promise<boolean> {
  const renewed = await services.db.prisma.$executeRaw`
    UPDATE "Document" SET "leaseUntil" = now() + ${LEASE_MS} * interval '1 ms'
    WHERE id = ${id} AND epoch = ${epoch} AND "leaseUntil" IS NOT NULL`;
  return renewed > 0;
}

/** The document is due again after `delayMs`, or never. One that became due again meanwhile stays so. */
export async function releaseClaim(
  { services, id, epoch, dueAt }: Claim,
  delayMs: number | null,
): Promise<void> {
  await services.db.prisma.$executeRaw`
    UPDATE "Document" SET "leaseUntil" = NULL,
      "dueAt" = CASE WHEN "dueAt" = ${dueAt} THEN now() + ${delayMs}::int * interval '1 ms' ELSE "dueAt" END
    WHERE id = ${id} AND epoch = ${epoch}`;
}

/** In a transaction it also locks the document, so that the rest counts only if the claim holds. */
export async function updateClaimed(
  { services, workspaceId, id, epoch }: Claim,
  data: Prisma.DocumentUpdateManyMutationInput,
  tx: Transaction = services.db.prisma,
): Promise<void> {
  const { count } = await tx.document.updateMany({
    where: { workspaceId, id, epoch },
    data: { ...data, epoch },
  });
  if (count === 0) throw new ClaimLost();
}

export function failDocument(claim: Claim, reason: string): Promise<void> {
  return updateClaimed(claim, { status: "failed", percent: 0, reason: storable(reason) });
}

/** From now on searches find the passages of this claim, and no earlier ones. */
export function goLive(claim: Claim, passageCount: number, notes: string[]): Promise<void> {
  const { services, workspaceId, name, size, hash, epoch } = claim;
  const live = { liveName: name, liveSize: size, liveHash: hash, liveEpoch: epoch, embeddedSpace: null };
  return services.db.prisma.$transaction(async (tx) => {
    if (claim.liveHash !== null) await cleanUpLater(tx, workspaceId);
    await updateClaimed(
      claim,
      { ...live, status: "ready", percent: 100, passageCount, notes: notes.map(storable) },
      tx,
    );
  });
}

export function removeDeleted({ services, workspaceId, id }: Claim): Promise<void> {
  return services.db.prisma.$transaction(async (tx) => {
    await cleanUpLater(tx, workspaceId);
    await tx.document.deleteMany({ where: { workspaceId, id, status: "deleted" } });
  });
}
