import { notFound, type OfferedTier, RetinueError, type Tier, TierSettings } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Person } from "../access/actor.ts";
import { demandOperator } from "./only-operator.ts";
import { instanceSettings } from "./settings.ts";
import { lockTiers } from "./tier-locks.ts";

/** From the smallest to the largest. */
export async function listTiers(person: Person): Promise<OfferedTier[]> {
  demandOperator(person);
  const rows = await person.services.db.prisma.tier.findMany({
    include: { _count: { select: { workspaces: true } } },
    orderBy: [{ parallelPerWorkspace: "asc" }, { name: "asc" }],
  });
  return rows.map(({ _count, ...tier }) => ({ ...tier, workspaceCount: _count.workspaces }));
}

function refuseTakenName(others: Tier[], name: string): void {
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw new RetinueError("conflict", `There is a tier named "${name}" already. Choose another name.`);
  }
}

/** The operator types it after `--tier`, so it follows the name where it can. */
function idFor(name: string, others: Tier[]): string {
  const readable = name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-")
    .slice(0, 40);
  return readable && !others.some((other) => other.id === readable) ? readable : newId();
}

export async function createTier(person: Person, settings: TierSettings): Promise<Tier> {
  demandOperator(person);
  return person.services.db.prisma.$transaction(async (tx) => {
    await lockTiers(tx);
    const others = await tx.tier.findMany();
    refuseTakenName(others, settings.name);
    return tx.tier.create({ data: { id: idFor(settings.name, others), ...settings } });
  });
}

/** One statement, since a tier may have thousands of workspaces. */
async function auditEdit(tx: Transaction, person: Person, before: Tier, after: Tier): Promise<void> {
  const changed = TierSettings.keyof().options.filter((field) => before[field] !== after[field]);
  if (changed.length === 0) return;
  const details = Object.fromEntries(
    changed.map((field) => [field, `${before[field] ?? "none"} → ${after[field] ?? "none"}`]),
  );
  const workspaces = await tx.workspace.findMany({ where: { tierId: after.id }, select: { id: true } });
  await tx.auditEvent.createMany({
    data: workspaces.map((workspace) => ({
      id: newId(),
      workspaceId: workspace.id,
      actorId: person.userId,
      actorName: person.name,
      action: "tier.changed",
      targetId: after.id,
      targetName: after.name,
      details,
    })),
  });
}

export async function updateTier(person: Person, id: string, patch: Partial<TierSettings>): Promise<Tier> {
  demandOperator(person);
  return person.services.db.prisma.$transaction(async (tx) => {
    await lockTiers(tx);
    const before = await tx.tier.findUnique({ where: { id } });
    if (!before) throw notFound("tier");
    if (patch.name) refuseTakenName(await tx.tier.findMany({ where: { id: { not: id } } }), patch.name);
    const after = await tx.tier.update({ where: { id }, data: patch });
    await auditEdit(tx, person, before, after);
    return after;
  });
}

export async function deleteTier(person: Person, id: string): Promise<void> {
  demandOperator(person);
  // Without its row the default tier would look unused.
  await instanceSettings(person.services);
  await person.services.db.prisma.$transaction(async (tx) => {
    await lockTiers(tx);
    const tier = await tx.tier.findUnique({ where: { id }, include: { _count: true } });
    if (!tier) throw notFound("tier");
    if (tier._count.workspaces > 0) {
      throw new RetinueError(
        "conflict",
        `${tier.name} is in use. Move its workspaces to another tier first.`,
      );
    }
    if (tier._count.defaultOf > 0) {
      throw new RetinueError(
        "conflict",
        `New workspaces start on ${tier.name}. Choose another default tier first.`,
      );
    }
    await tx.tier.delete({ where: { id } });
  });
}
