import { NO_USAGE, TRIGGER_LIMITS } from "@retinue/contracts";
import { type Firing, Prisma } from "@retinue/db";
import { changeAndPause, releaseTriggerFiles, type Services, usageOfChats } from "@retinue/workspace";
import type { ChatKey } from "../store/read-chat.ts";

export type Outcome = { status: "completed" | "failed" | "stopped" | "skipped"; reason: string | null };

export const CHAT_DELETED: Outcome = { status: "stopped", reason: "Its chat was deleted before it ended." };

/** An agent that meets one of these sums up and ends, with its work not done. */
const CUT_SHORT = ["budget", "spending_limit", "step_limit"];

/** For a chat that is idle. Only its first message counts, with the turns that its reports started. */
export async function judgeFiring({ db }: Services, key: ChatKey): Promise<Outcome> {
  const all = await db.prisma.run.findMany({
    where: { ...key, parentRunId: null },
    select: { messageId: true, status: true, reason: true, reasonCode: true },
    orderBy: { number: "asc" },
  });
  if (all.length === 0) return CHAT_DELETED;
  const broken = all
    .filter(({ messageId }) => messageId === all[0]?.messageId)
    .find(({ status, reasonCode }) => status !== "completed" || CUT_SHORT.includes(reasonCode ?? ""));
  if (!broken) return { status: "completed", reason: null };
  return { status: broken.status === "cancelled" ? "stopped" : "failed", reason: broken.reason };
}

/** The end, the count of failures and the pause are one transaction, which only the first worker makes. */
export async function endFiring(
  services: Services,
  firing: Firing,
  outcome: Outcome,
  { ifUnsent }: { ifUnsent?: string } = {},
): Promise<void> {
  const { workspaceId, triggerId, id, conversationId } = firing;
  const [usage = NO_USAGE] = (
    await usageOfChats({ services, workspaceId }, conversationId ? [conversationId] : [])
  ).values();
  await changeAndPause(services, { workspaceId, id: triggerId }, async (tx, trigger) => {
    if (ifUnsent) {
      // Another worker may be about to send it. Either that finds no chat, or it has sent and its run decides.
      const unsent = await tx.conversation.deleteMany({
        where: { workspaceId, id: ifUnsent, lastMessageId: null },
      });
      if (unsent.count === 0) return undefined;
      if (firing.payload) await releaseTriggerFiles(tx, workspaceId);
    }
    const { count } = await tx.firing.updateMany({
      where: { workspaceId, id, status: "running" },
      data: { ...outcome, usage, payload: Prisma.DbNull, endedAt: new Date() },
    });
    if (count === 0 || outcome.status === "stopped" || outcome.status === "skipped") return undefined;
    const failures = outcome.status === "failed" ? trigger.failures + 1 : 0;
    await tx.trigger.updateMany({ where: { workspaceId, id: triggerId }, data: { failures } });
    return failures >= TRIGGER_LIMITS.failures ? "failures" : undefined;
  });
}
