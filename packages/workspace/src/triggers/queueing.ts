import { type Firing, notFound, RetinueError, TRIGGER_LIMITS } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { newId } from "@retinue/infra";
import type { Actor } from "../access/actor.ts";
import type { Services } from "../services.ts";
import { type FiringRow, toFirings } from "./history.ts";
import { refuseIfTriggerBarred } from "./pausing.ts";
import { nextRun } from "./schedule.ts";
import { findTrigger, type Payload, type TriggerKey, withTrigger } from "./stored.ts";

const RETRY_FULL_AFTER_SECONDS = 60;

export async function isSuspended(tx: Transaction, workspaceId: string): Promise<boolean> {
  return (await tx.workspace.count({ where: { id: workspaceId, suspendedAt: { not: null } } })) > 0;
}

export const SUSPENDED = "The operator suspended this workspace.";

export async function refuseIfQueueFull(tx: Transaction, { workspaceId, id: triggerId }: TriggerKey) {
  const { firingsQueued } = TRIGGER_LIMITS;
  if ((await tx.firing.count({ where: { workspaceId, triggerId, status: "queued" } })) < firingsQueued)
    return;
  throw new RetinueError(
    "rate_limited",
    `This trigger has ${firingsQueued} firings waiting their turn. Try again once some have run.`,
    { retryAfterSeconds: RETRY_FULL_AFTER_SECONDS },
  );
}

/** The caller holds the trigger's lock. */
export function queueFiring(
  tx: Transaction,
  { workspaceId, id: triggerId }: TriggerKey,
  cause: Pick<FiringRow, "source" | "key"> & { payload?: Payload },
): Promise<FiringRow> {
  const data = { id: newId(), workspaceId, triggerId, status: "queued", ...cause } as const;
  return tx.firing.create({ data, omit: { payload: true } });
}

export async function runTriggerNow(actor: Actor, id: string): Promise<Firing> {
  const row = await withTrigger(
    actor.services,
    await findTrigger(actor, id, "owner"),
    async (tx, trigger) => {
      await refuseIfTriggerBarred(tx, trigger);
      await refuseIfQueueFull(tx, trigger);
      return queueFiring(tx, trigger, { source: "manual", key: newId() });
    },
  );
  const [firing] = await toFirings(actor, [row], () => true);
  if (!firing) throw notFound("trigger");
  return firing;
}

async function skippedBecause(tx: Transaction, { workspaceId, id: triggerId }: TriggerKey) {
  if (await isSuspended(tx, workspaceId)) return SUSPENDED;
  const going = await tx.firing.count({
    where: { workspaceId, triggerId, status: { in: ["queued", "running"] } },
  });
  return going > 0 ? "The firing before it was still working, or waiting for you." : null;
}

/** The firing and the next time are written together. That time is after now, however many were missed. */
export function queueIfDue(services: Services, key: TriggerKey): Promise<void> {
  return withTrigger(services, key, async (tx, { workspaceId, id, schedule, nextRunAt }) => {
    const now = new Date();
    if (!schedule || !nextRunAt || nextRunAt > now) return;
    const reason = await skippedBecause(tx, key);
    await tx.firing.createMany({
      data: {
        id: newId(),
        workspaceId,
        triggerId: id,
        source: "schedule",
        key: nextRunAt.toISOString(),
        scheduledFor: nextRunAt,
        ...(reason ? { status: "skipped", reason, endedAt: now } : { status: "queued" }),
      },
      // A process whose clock is behind can set a time that has already fired.
      skipDuplicates: true,
    });
    await tx.trigger.updateMany({ where: { workspaceId, id }, data: { nextRunAt: nextRun(schedule, now) } });
  });
}
