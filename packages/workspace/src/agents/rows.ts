import { type AgentConfig, storable } from "@retinue/contracts";
import type { Prisma } from "@retinue/db";

/** The schemas in a config are free-form JSON, so their keys and strings have not been made storable yet. */
export function configJson(config: AgentConfig): Prisma.InputJsonObject {
  return JSON.parse(
    JSON.stringify(config, (_key, value: unknown) => {
      if (typeof value === "string") return storable(value);
      if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [storable(key), inner]));
    }),
  );
}

export function draftColumns(draft: AgentConfig) {
  return { name: draft.name, description: draft.description, draft: configJson(draft) };
}
