import { EARLIER_RERUNS_LISTED, ModelRef, type RerunSource } from "@retinue/contracts";
import { type Actor, runAccess } from "@retinue/workspace";
import { originalOf, refusalOf } from "./original.ts";

export async function rerunSource(actor: Actor, id: string): Promise<RerunSource> {
  const { workspaceId, userId } = actor;
  const { prisma } = actor.services.db;
  const original = await originalOf(actor, id);
  await runAccess(actor, original.id);

  const own = { workspaceId, conversation: { userId } };
  const [isRerun, reruns] = await Promise.all([
    prisma.rerun.count({ where: { ...own, runId: id } }),
    prisma.rerun.findMany({
      where: { ...own, originalRunId: id },
      orderBy: { createdAt: "desc" },
      take: EARLIER_RERUNS_LISTED,
    }),
  ]);
  const runs = await prisma.run.findMany({
    where: { workspaceId, id: { in: reruns.map(({ runId }) => runId) } },
    select: { id: true, agentVersion: true, status: true, task: true },
  });
  const earlier = reruns.flatMap(({ runId, model, createdAt }) => {
    const run = runs.find((one) => one.id === runId);
    if (!run) return [];
    return {
      runId,
      agentVersion: run.agentVersion,
      model: ModelRef.nullable().parse(model),
      taskEdited: run.task !== original.task,
      status: run.status,
      createdAt: createdAt.toISOString(),
    };
  });

  const { agentId, name, task, setup } = original;
  const kind = setup.position?.kind ?? original.kind;
  return { agentId, name, kind, task, refusal: refusalOf(original), isRerun: isRerun > 0, earlier };
}
