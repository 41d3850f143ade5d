import type { Usage } from "@retinue/contracts";
import type { Actor } from "@retinue/workspace";
import { readUsageByRun } from "../store/read-trace.ts";

/** Each run's own rows of the ledger. Read it after the runs, so that one which shows as ended has all its usage. */
export async function usageByRun(
  { services, workspaceId }: Actor,
  conversationId: string,
  runIds: string[],
): Promise<Map<string, Usage>> {
  const wanted = JSON.stringify(Object.fromEntries(runIds.map((id) => [id, true])));
  const usages = await readUsageByRun(services.db.pool, workspaceId, conversationId, wanted);
  return new Map(Object.entries(usages ?? {}));
}
