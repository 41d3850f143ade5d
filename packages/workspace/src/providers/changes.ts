import { isDeepStrictEqual } from "node:util";
import { cut, type ModelInfo } from "@retinue/contracts";

const LIST_CHARS = 500;

function describe({ name, price }: ModelInfo): string {
  return price ? `${name} ($${price.input} in, $${price.output} out)` : name;
}

/** For the audit log: what became of a provider's list. */
export function modelChanges(before: ModelInfo[], after: ModelInfo[]): Record<string, string> {
  const namesake = (models: ModelInfo[], { name }: ModelInfo) => models.find((model) => model.name === name);
  const lists = {
    modelsAdded: after.filter((model) => !namesake(before, model)),
    modelsRemoved: before.filter((model) => !namesake(after, model)),
    modelsChanged: after.filter((model) => !isDeepStrictEqual(namesake(before, model) ?? model, model)),
  };
  return Object.fromEntries(
    Object.entries(lists)
      .filter(([, models]) => models.length > 0)
      .map(([change, models]) => [change, cut(models.map(describe).join(", "), LIST_CHARS)]),
  );
}
