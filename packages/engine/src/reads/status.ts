import { SandboxKind, type Status } from "@retinue/contracts";
import type { Services } from "@retinue/workspace";

/** Several heartbeats, so that a busy worker does not show as gone. */
const SILENT_FOR_MS = 10_000;

export async function getStatus(services: Services): Promise<Status> {
  const workers = await services.db.prisma.worker.findMany({
    where: { seenAt: { gt: new Date(Date.now() - SILENT_FOR_MS) } },
  });
  const weakest = SandboxKind.options.findLast((kind) => workers.some(({ sandbox }) => sandbox === kind));
  return { workers: workers.length, sandbox: weakest ?? null };
}
