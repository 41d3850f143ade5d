import { INSTANCE_PROVIDER_ID, type ModelInfo, ModelRef } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Config } from "@retinue/infra";
import type { Scope } from "../access/actor.ts";
import { demoProviderId } from "../demo/ids.ts";

export function effectiveDefault({ instanceModel }: Config, stored: unknown): ModelRef | null {
  const chosen = ModelRef.nullable().parse(stored);
  if (chosen && (chosen.providerId !== INSTANCE_PROVIDER_ID || instanceModel)) return chosen;
  return instanceModel?.model ? { providerId: INSTANCE_PROVIDER_ID, name: instanceModel.model } : null;
}

/** What agents that name no model run on: the workspace's choice, else the instance's. */
export async function defaultModel({ services, workspaceId }: Scope): Promise<ModelRef | null> {
  const row = await services.db.prisma.workspace.findUnique({
    where: { id: workspaceId },
    select: { defaultModel: true },
  });
  return effectiveDefault(services.config, row?.defaultModel ?? null);
}

export async function storeDefaultModel(scope: Scope, ref: ModelRef | null): Promise<void> {
  await scope.services.db.prisma.workspace.update({
    where: { id: scope.workspaceId },
    data: { defaultModel: ref ?? Prisma.DbNull },
  });
}

/** The provider's first model takes the place of no default, of the demo, or of a model that it dropped. */
export async function offerAsDefault(scope: Scope, providerId: string, models: ModelInfo[]): Promise<void> {
  const [first] = models;
  const current = await defaultModel(scope);
  const vacant =
    !current ||
    current.providerId === demoProviderId(scope.workspaceId) ||
    (current.providerId === providerId && !models.some((model) => model.name === current.name));
  if (first && vacant) await storeDefaultModel(scope, { providerId, name: first.name });
}
