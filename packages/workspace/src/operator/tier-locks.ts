import { RetinueError, type Tier } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";

/** Changes to tiers are rare, so they take turns: no name is taken twice, and no tier goes as it is chosen. */
export async function lockTiers(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('retinue tiers'))`;
}

/** The tier that a request's `field` names. It stays as it is until the transaction ends. */
export async function holdTier(tx: Transaction, field: string, id: string): Promise<Tier> {
  await lockTiers(tx);
  const tiers = await tx.tier.findMany({ orderBy: { parallelPerWorkspace: "asc" } });
  const tier = tiers.find((known) => known.id === id);
  if (tier) return tier;
  const choices = tiers.map((known) => known.id).join(", ");
  throw new RetinueError("invalid_input", `${field}: There is no tier "${id}". Choose ${choices}.`);
}
