import { type NewHostedWorkspace, notFound } from "@retinue/contracts";
import type { Person } from "../access/actor.ts";
import { issueSetPasswordUrl } from "../accounts/passwords.ts";
import { recordAudit } from "../audit.ts";
import { createForAddress } from "../workspaces/creation.ts";
import { demandOperator } from "./only-operator.ts";
import { instanceSettings } from "./settings.ts";
import { holdTier } from "./tier-locks.ts";

export async function hostWorkspace(
  person: Person,
  input: NewHostedWorkspace,
): Promise<{ workspaceId: string; setPasswordUrl: string | null; ownerNeedsReset: boolean }> {
  demandOperator(person);
  const { services } = person;
  const tierId = input.tierId ?? (await instanceSettings(services)).defaultTierId;
  const { workspaceId, owner } = await createForAddress(services, { ...input, tierId });
  // A key, or a link to an account that is in use, would let the operator read the owner's chats.
  const setPasswordUrl = owner.isNew ? await issueSetPasswordUrl(services, owner.id) : null;
  return { workspaceId, setPasswordUrl, ownerNeedsReset: !owner.isNew && !owner.proven };
}

export async function setWorkspaceTier(person: Person, workspaceId: string, tierId: string): Promise<void> {
  demandOperator(person);
  await person.services.db.prisma.$transaction(async (tx) => {
    const tier = await holdTier(tx, "tierId", tierId);
    const before = await tx.workspace.findUnique({ where: { id: workspaceId }, select: { tier: true } });
    if (!before) throw notFound("workspace");
    if (before.tier.id === tier.id) return;
    await tx.workspace.update({ where: { id: workspaceId }, data: { tierId } });
    const details = { from: before.tier.name, to: tier.name };
    await recordAudit({ ...person, workspaceId }, "tier.changed", tier, details, tx);
  });
}

/** Repeating it changes nothing, and is not logged. */
export async function setSuspended(person: Person, workspaceId: string, suspended: boolean): Promise<void> {
  demandOperator(person);
  await person.services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.workspace.updateMany({
      where: { id: workspaceId, suspendedAt: suspended ? null : { not: null } },
      data: { suspendedAt: suspended ? new Date() : null },
    });
    const workspace = await tx.workspace.findUnique({ where: { id: workspaceId } });
    if (!workspace) throw notFound("workspace");
    const action = suspended ? "workspace.suspended" : "workspace.resumed";
    if (count > 0) await recordAudit({ ...person, workspaceId }, action, workspace, {}, tx);
  });
}
