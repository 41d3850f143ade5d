import { isDeepStrictEqual } from "node:util";
import { ModelInfo, RetinueError } from "@retinue/contracts";
import type { Transaction } from "@retinue/db";
import { z } from "zod";
import type { Actor, Scope } from "../access/actor.ts";

export const StoredModels = z.array(ModelInfo);

/** What the operator offers to every workspace, and the names that this one's admins have left out. */
export async function instanceModels({
  services,
  workspaceId,
}: Scope): Promise<{ offered: ModelInfo[]; withheld: string[] }> {
  const [row] = await services.db.prisma.$queryRaw<{ models: unknown; withheld: string[] | null }[]>`
    SELECT (SELECT models FROM "Instance"), "withheldModels" AS withheld FROM "Workspace" WHERE id = ${workspaceId}`;
  const offered = StoredModels.parse(row?.models ?? []);
  const name = services.config.instanceModel?.model;
  if (name && !offered.some((model) => model.name === name)) offered.unshift(ModelInfo.parse({ name }));
  return { offered, withheld: row?.withheld ?? [] };
}

const isNameAlone = (model: ModelInfo) => isDeepStrictEqual(model, ModelInfo.parse({ name: model.name }));

/** An admin names an offered model, alone or with the facts that the operator gave it. */
function checkOffered(model: ModelInfo, offered: ModelInfo[]): void {
  const known = offered.find(({ name }) => name === model.name);
  if (known && (isNameAlone(model) || isDeepStrictEqual(known, model))) return;
  throw new RetinueError(
    "forbidden",
    `This provider runs on the operator's key, so only the operator can ${known ? "change" : "add"} ${model.name}. Ask them, or connect a provider of your own.`,
  );
}

/** The operator's list holds for the whole instance. An admin's only narrows it, for their workspace. */
export async function prepareInstanceModels(
  actor: Actor,
  models: ModelInfo[],
): Promise<(tx: Transaction) => Promise<void>> {
  const { offered, withheld } = await instanceModels(actor);
  if (!actor.operator) for (const model of models) checkOffered(model, offered);
  // The operator was not shown what this workspace withholds, so leaving that out takes it from nobody.
  const leftOut = offered.filter(
    ({ name }) =>
      !models.some((model) => model.name === name) && (!actor.operator || withheld.includes(name)),
  );
  return async (tx) => {
    const withheldModels = leftOut.map(({ name }) => name);
    await tx.workspace.update({ where: { id: actor.workspaceId }, data: { withheldModels } });
    if (!actor.operator) return;
    const restored = (model: ModelInfo) =>
      withheld.includes(model.name) && isNameAlone(model)
        ? offered.find(({ name }) => name === model.name)
        : undefined;
    const data = { models: [...models.map((model) => restored(model) ?? model), ...leftOut] };
    await tx.instance.upsert({ where: { id: 1 }, create: data, update: data });
  };
}
